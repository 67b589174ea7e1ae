import { styleRule } from './rule';

const SWITCH = /^\s*eslint-(disable(-line|-next-line)?|enable)(\s|$)/;

/** ESLint reads settings only from block comments. After `//` the same words are prose. */
const SETTING = /^\s*eslint\s+\S+\s*:/;

export const noEslintComment = styleRule(
  {
    messages: {
      remove: 'This comment switches nothing off here. Remove it, and mend what it hid.',
    },
  },
  (context) => ({
    Program() {
      for (const comment of context.sourceCode.getAllComments()) {
        const { type, value } = comment;
        if (SWITCH.test(value) || (type === 'Block' && SETTING.test(value))) {
          context.report({ node: comment, messageId: 'remove' });
        }
      }
    },
  }),
);
