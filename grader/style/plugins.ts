import type { ESLint } from 'eslint';
import { alignedStars } from './rules/alignedStars';
import { blockIndent } from './rules/blockIndent';
import { braceStyle } from './rules/braceStyle';
import { classPerFile } from './rules/classPerFile';
import { commentIndent } from './rules/commentIndent';
import { commentSpacing } from './rules/commentSpacing';
import { continuationIndent } from './rules/continuationIndent';
import { design } from './rules/design';
import { documentedClasses, documentedMethods } from './rules/documented';
import { explicitOverride } from './rules/explicitOverride';
import { keywordSpacing } from './rules/keywordSpacing';
import { namingConvention } from './rules/namingConvention';
import { noEslintComment } from './rules/noEslintComment';
import { noFallthrough } from './rules/noFallthrough';
import { noPublicWritableField } from './rules/noPublicWritableField';
import { noSemicolonBlock } from './rules/noSemicolonBlock';
import { typeScriptRule } from './rules/published';
import { staticMain } from './rules/staticMain';

const TYPESCRIPT_PREFIX = '@typescript-eslint/';

const OWN_RULES = {
  'aligned-stars': alignedStars,
  'block-indent': blockIndent,
  'brace-style': braceStyle,
  'class-per-file': classPerFile,
  'comment-indent': commentIndent,
  'comment-spacing': commentSpacing,
  'continuation-indent': continuationIndent,
  'design': design,
  'documented-classes': documentedClasses,
  'documented-methods': documentedMethods,
  'explicit-override': explicitOverride,
  'keyword-spacing': keywordSpacing,
  'naming-convention': namingConvention,
  'no-eslint-comment': noEslintComment,
  'no-fallthrough': noFallthrough,
  'no-public-writable-field': noPublicWritableField,
  'no-semicolon-block': noSemicolonBlock,
  'static-main': staticMain,
};

export function pluginsFor(ruleNames: readonly string[]): Record<string, ESLint.Plugin> {
  const typeScriptRules = ruleNames
    .filter((name) => name.startsWith(TYPESCRIPT_PREFIX))
    .map((name) => name.slice(TYPESCRIPT_PREFIX.length))
    .map((name) => [name, typeScriptRule(name)]);
  return {
    '@stylistic': require('@stylistic/eslint-plugin'),
    '@typescript-eslint': { rules: Object.fromEntries(typeScriptRules) },
    'labkit': { rules: OWN_RULES as ESLint.Plugin['rules'] & typeof OWN_RULES },
  };
}
