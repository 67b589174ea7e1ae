import type { TSESLint, TSESTree } from '@typescript-eslint/utils';
import { depthOf, lineStarts } from './lineStarts';
import { indentOf, replaceIndent, styleRule } from './rule';

/** A comment before one of these may belong to the code above it. */
const ENDS_A_PART = /^([)\]}]|(case|default|else|catch|finally)$)/;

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
        const own = indentOf(sourceCode, line);
        const next = sourceCode.getTokenAfter(comment);
        if (next === null || own.length !== column || lineStarts(sourceCode).has(line)) {
          continue;
        }
        const wanted = indentOf(sourceCode, next.loc.start.line);
        const hasStrayTab = own.includes('\t') && !wanted.includes('\t');
        if (hasStrayTab || !(fits(sourceCode, line, next) || continues(sourceCode, comment))) {
          context.report({
            node: comment,
            messageId: 'indent',
            fix: () => replaceIndent(sourceCode, line, wanted),
          });
        }
      }
    },
  }),
);

function fits(source: TSESLint.SourceCode, line: number, next: TSESTree.Token): boolean {
  const own = depthOf(source, line);
  const below = depthOf(source, next.loc.start.line);
  const start = lineStarts(source).get(next.loc.start.line);
  // Among continuation lines, a comment has their freedom.
  if (start !== undefined && start.kind !== 'block' && own > depthOf(source, start.anchor)) {
    return true;
  }
  // If it is the code that is out of place, only block-indent is broken.
  const depths = [below, start?.depth ?? below];
  return depths.some((depth) => (ENDS_A_PART.test(next.value) ? own >= depth : own === depth));
}

/** Whether it goes on, in the same column, from a comment that follows code. */
function continues(source: TSESLint.SourceCode, comment: TSESTree.Token): boolean {
  const { line, column } = comment.loc.start;
  const above = source.getTokenBefore(comment, { includeComments: true });
  return (
    above?.type === 'Line' &&
    above.loc.start.line === line - 1 &&
    above.loc.start.column === column &&
    (indentOf(source, line - 1).length < column || continues(source, above))
  );
}
