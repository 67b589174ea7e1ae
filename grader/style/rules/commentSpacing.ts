import { styleRule } from './rule';

/** Further slashes, or a ruler such as `//-----`, need no space before them. */
const SPACED_TEXT = /^(\s|$|[/=*-])/;

/** The published rule leaves out the space before `//`, and cannot leave block comments alone. */
export const commentSpacing = styleRule(
  { messages: { space: 'Put a space {{where}} the //.' }, fixable: 'whitespace' },
  (context) => ({
    Program() {
      const { sourceCode } = context;
      for (const node of sourceCode.getAllComments().filter(({ type }) => type === 'Line')) {
        const [start] = node.range;
        const wantSpace = (where: string, at: number): void =>
          context.report({
            node,
            messageId: 'space',
            data: { where },
            fix: (fixer) => fixer.insertTextBeforeRange([at, at], ' '),
          });
        if (/\S/.test(sourceCode.text[start - 1] ?? '')) {
          wantSpace('before', start);
        }
        if (!SPACED_TEXT.test(node.value)) {
          wantSpace('after', start + 2);
        }
      }
    },
  }),
);
