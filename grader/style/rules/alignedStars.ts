import { styleRule } from './rule';

export const alignedStars = styleRule(
  {
    messages: { align: 'Line this star up under the first star of the comment.' },
    fixable: 'whitespace',
  },
  (context) => ({
    Program() {
      const { sourceCode } = context;
      for (const { type, loc } of sourceCode.getAllComments()) {
        const lines = sourceCode.lines.slice(loc.start.line, loc.end.line);
        // Commented-out code has no column of stars to align.
        if (type !== 'Block' || !lines.every((text) => /^\s*(\*|$)/.test(text))) {
          continue;
        }
        const margin = sourceCode.lines[loc.start.line - 1].slice(0, loc.start.column + 1);
        lines.forEach((text, i) => {
          const column = text.indexOf('*');
          if (column !== -1 && column !== margin.length) {
            const line = loc.start.line + 1 + i;
            const start = sourceCode.getIndexFromLoc({ line, column: 0 });
            context.report({
              loc: { line, column },
              messageId: 'align',
              fix: (fixer) =>
                fixer.replaceTextRange([start, start + column], margin.replace(/\S/g, ' ')),
            });
          }
        });
      }
    },
  }),
);
