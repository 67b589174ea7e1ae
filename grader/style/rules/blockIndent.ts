import type { TSESLint } from '@typescript-eslint/utils';
import { lineStarts } from './lineStarts';
import { indentOf, styleRule } from './rule';

/** The published rule also fixes the depth of continuation lines, which the handout leaves open. */
export const blockIndent = styleRule(
  {
    messages: { indent: 'Indent this line by {{depth}} spaces, not {{found}}.' },
    fixable: 'whitespace',
  },
  (context) => ({
    Program() {
      const { sourceCode } = context;
      const starts = lineStarts(sourceCode);
      const misplaced = [...starts].filter(
        ([line, { depth }]) => indentOf(sourceCode, line) !== ' '.repeat(depth),
      );
      // All lines move at once, so that continuation lines keep their place under their statements.
      let whole: TSESLint.RuleFix | undefined;
      const fix = (): TSESLint.RuleFix => (whole ??= reindented(sourceCode));

      for (const [line, { kind, depth }] of misplaced) {
        const found = indentOf(sourceCode, line);
        if (kind === 'block' || found.includes('\t')) {
          const data = { depth, found: found.length };
          context.report({ loc: { line, column: 0 }, messageId: 'indent', data, fix });
        }
      }
    },
  }),
);

function reindented(source: TSESLint.SourceCode): TSESLint.RuleFix {
  const starts = lineStarts(source);
  const lines = source.lineStartIndices.map((index, i, indices) => {
    const text = source.text.slice(index, indices[i + 1]);
    const start = starts.get(i + 1);
    return start === undefined ? text : ' '.repeat(start.depth) + text.trimStart();
  });
  return { range: [0, source.text.length], text: lines.join('') };
}
