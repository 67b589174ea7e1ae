import type { TSESTree } from '@typescript-eslint/utils';
import { indentOf, styleRule } from './rule';

/** Nodes that start a line of their own. Whatever else starts a line continues one of them. */
const STARTS_A_LINE = /(Statement|Declaration|Definition|Signature|SwitchCase|Member|Block)$/;

/** These may stand level with the start of their statement. */
const MAY_STAND_LEVEL = /^([)\]}{>]|else$|catch$|finally$|while$)/;

/** Any depth will do, as in the course's style guide; the published rule demands exactly one. */
export const continuationIndent = styleRule(
  {
    messages: { indent: 'Indent a line that continues a statement.' },
    fixable: 'whitespace',
  },
  (context) => ({
    Program(program) {
      const { sourceCode } = context;

      program.tokens!.forEach((token, i, tokens) => {
        const { line, column } = token.loc.start;
        if (tokens[i - 1]?.loc.end.line === line || MAY_STAND_LEVEL.test(token.value)) {
          return;
        }
        let statement: TSESTree.Node | undefined = sourceCode.getNodeByRangeIndex(token.range[0])!;
        while (statement && !STARTS_A_LINE.test(statement.type)) {
          statement = statement.parent;
        }
        const start = statement?.loc.start.line ?? line;
        const isAfterDecorator = sourceCode.lines[start - 1].trimStart().startsWith('@');
        if (
          start < line &&
          !isAfterDecorator &&
          indentOf(sourceCode, line).length <= indentOf(sourceCode, start).length
        ) {
          const lineStart = token.range[0] - column;
          context.report({
            node: token,
            messageId: 'indent',
            fix: (fixer) =>
              fixer.replaceTextRange(
                [lineStart, lineStart + indentOf(sourceCode, line).length],
                `${indentOf(sourceCode, start)}  `,
              ),
          });
        }
      });
    },
  }),
);
