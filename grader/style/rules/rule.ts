import type { TSESLint } from '@typescript-eslint/utils';

export type StyleRule = TSESLint.RuleModule<string>;

export function styleRule(
  meta: { messages: Record<string, string>; fixable?: 'whitespace' },
  create: StyleRule['create'],
): StyleRule {
  return { meta: { type: meta.fixable ? 'layout' : 'suggestion', schema: [], ...meta }, create };
}

export function indentOf(sourceCode: TSESLint.SourceCode, line: number): string {
  return /^\s*/.exec(sourceCode.lines[line - 1])![0];
}

export function replaceIndent(
  sourceCode: TSESLint.SourceCode,
  line: number,
  text: string,
): TSESLint.RuleFix {
  const start = sourceCode.getIndexFromLoc({ line, column: 0 });
  return { range: [start, start + indentOf(sourceCode, line).length], text };
}
