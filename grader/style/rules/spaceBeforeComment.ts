import { styleRule } from './rule';

export const spaceBeforeComment = styleRule(
  {
    messages: { space: 'Put a space between the code and its // comment.' },
    fixable: 'whitespace',
  },
  (context) => ({
    Program() {
      const { sourceCode } = context;
      for (const comment of sourceCode.getAllComments()) {
        if (comment.type === 'Line' && /\S/.test(sourceCode.text[comment.range[0] - 1] ?? '')) {
          context.report({
            node: comment,
            messageId: 'space',
            fix: (fixer) => fixer.insertTextBefore(comment, ' '),
          });
        }
      }
    },
  }),
);
