import { depthOf, lineStarts, STEP } from './lineStarts';
import { indentOf, replaceIndent, styleRule } from './rule';

/** Any depth will do, as in the course's style guide; the published rule demands exactly one. */
export const continuationIndent = styleRule(
  {
    messages: { indent: 'Indent a line that continues a statement.' },
    fixable: 'whitespace',
  },
  (context) => ({
    Program() {
      const { sourceCode } = context;
      for (const [line, { token, kind, anchor, depth }] of lineStarts(sourceCode)) {
        if (kind !== 'continuation') {
          continue;
        }
        // If it is the statement's first line that is too deep, only block-indent is broken.
        const rightDepth = lineStarts(sourceCode).get(anchor)?.depth ?? depth;
        if (depthOf(sourceCode, line) <= Math.min(depthOf(sourceCode, anchor), rightDepth)) {
          const wanted = indentOf(sourceCode, anchor) + ' '.repeat(STEP);
          context.report({
            node: token,
            messageId: 'indent',
            fix: () => replaceIndent(sourceCode, line, wanted),
          });
        }
      }
    },
  }),
);
