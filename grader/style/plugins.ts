import path from 'node:path';
import type { ESLint } from 'eslint';
import { alignedStars } from './rules/alignedStars';
import { blockIndent } from './rules/blockIndent';
import { braceStyle } from './rules/braceStyle';
import { classPerFile } from './rules/classPerFile';
import { commentIndent } from './rules/commentIndent';
import { commentSpacing } from './rules/commentSpacing';
import { continuationIndent } from './rules/continuationIndent';
import { design } from './rules/design';
import { explicitOverride } from './rules/explicitOverride';
import { keywordSpacing } from './rules/keywordSpacing';
import { noEslintComment } from './rules/noEslintComment';
import { noFallthrough } from './rules/noFallthrough';
import { noPublicWritableField } from './rules/noPublicWritableField';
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
  'explicit-override': explicitOverride,
  'keyword-spacing': keywordSpacing,
  'no-eslint-comment': noEslintComment,
  'no-fallthrough': noFallthrough,
  'no-public-writable-field': noPublicWritableField,
  'static-main': staticMain,
};

export function pluginsFor(ruleNames: readonly string[]): Record<string, ESLint.Plugin> {
  // The plugin's index loads well over a hundred rules, which takes longer than linting does.
  const plugin = path.dirname(require.resolve('@typescript-eslint/eslint-plugin'));
  const typeScriptRules = ruleNames
    .filter((name) => name.startsWith(TYPESCRIPT_PREFIX))
    .map((name) => name.slice(TYPESCRIPT_PREFIX.length))
    .map((name) => [name, require(path.join(plugin, 'rules', name)).default]);
  return {
    '@stylistic': require('@stylistic/eslint-plugin'),
    '@typescript-eslint': { rules: Object.fromEntries(typeScriptRules) },
    'labkit': { rules: OWN_RULES as ESLint.Plugin['rules'] & typeof OWN_RULES },
  };
}
