import type { ParserServicesWithTypeInformation, TSESLint } from '@typescript-eslint/utils';

export type StyleRule = TSESLint.RuleModule<string>;

export function styleRule(
  meta: { messages: Record<string, string>; fixable?: 'whitespace' },
  create: StyleRule['create'],
): StyleRule {
  return { meta: { type: meta.fixable ? 'layout' : 'suggestion', schema: [], ...meta }, create };
}

/** The compiler's view of a file. The grader and editors give it to every rule that they run. */
export function servicesOf(sourceCode: TSESLint.SourceCode): ParserServicesWithTypeInformation {
  return sourceCode.parserServices as ParserServicesWithTypeInformation;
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
