import * as parser from '@typescript-eslint/parser';
import type { Linter } from 'eslint';
import { Lab } from '../lab/lab';
import { pluginsFor } from './plugins';

/** ESLint's severity for a rule that costs a point. */
export const ERROR = 2;

/** `.eslintrc.json` in the form that ESLint 10 takes. */
export function flatConfig(lab: Lab, parserOptions: parser.ParserOptions): Linter.Config[] {
  const blocks = [{ files: ['**/*.ts'], rules: lab.style.rules }, ...lab.style.overrides];
  return [
    {
      files: ['**/*.ts'],
      languageOptions: { parser, parserOptions },
      plugins: pluginsFor(blocks.flatMap(({ rules }) => Object.keys(rules))),
      settings: { lab },
    },
    ...blocks.map(({ files, rules }) => ({
      // In the old format a pattern with no slash matches in every folder.
      files: files.map((pattern) => (pattern.includes('/') ? pattern : `**/${pattern}`)),
      rules: rules as Linter.RulesRecord,
    })),
  ];
}

export function editorConfig(lab: Lab): Linter.Config[] {
  return [
    ...flatConfig(lab, { projectService: true, tsconfigRootDir: lab.folder }),
    { linterOptions: { noInlineConfig: true } },
  ];
}
