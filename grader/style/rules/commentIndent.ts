import { indentOf, styleRule } from './rule';

/** A comment before one of these may belong to the code above it. */
const ENDS_A_PART = /^([)\]}.]|case$|default$)/;

/** The published indent rule lets a comment in a block stand level with the block's opening. */
export const commentIndent = styleRule(
  {
    messages: { indent: 'Indent this comment with the code that it describes.' },
    fixable: 'whitespace',
  },
  (context) => ({
    Program() {
      const { sourceCode } = context;
      for (const comment of sourceCode.getAllComments()) {
        const { line, column } = comment.loc.start;
        const next = sourceCode.getTokenAfter(comment);
        const startsLine = indentOf(sourceCode, line).length === column;
        if (next === null || !startsLine || next.loc.start.line === line) {
          continue;
        }
        const wanted = indentOf(sourceCode, next.loc.start.line);
        const mayBeDeeper = ENDS_A_PART.test(next.value);
        if (mayBeDeeper ? column < wanted.length : column !== wanted.length) {
          const [start] = comment.range;
          context.report({
            node: comment,
            messageId: 'indent',
            fix: (fixer) => fixer.replaceTextRange([start - column, start], wanted),
          });
        }
      }
    },
  }),
);
