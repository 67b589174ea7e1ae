import { styleRule } from './rule';

const DIRECTIVE = /^\s*eslint(-disable|-enable|\s+\S+\s*:)/;

export const noEslintComment = styleRule(
  {
    messages: {
      remove: 'This comment switches nothing off here. Remove it, and mend what it hid.',
    },
  },
  (context) => ({
    Program() {
      for (const comment of context.sourceCode.getAllComments()) {
        if (DIRECTIVE.test(comment.value)) {
          context.report({ node: comment, messageId: 'remove' });
        }
      }
    },
  }),
);
