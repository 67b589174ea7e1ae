// The rules are in .eslintrc.json. This file hands them to ESLint and to editors.
import { loadLab } from './dist/lab/lab.js';
import { editorConfig } from './dist/style/config.js';

export default [
  // Test submissions are data: most of them break the rules on purpose.
  { ignores: ['dist', 'tests/corpus', 'tests/fixtures/{bank,copies,open-questions,series,slips}'] },
  // A starter breaks the rules that its lab is about.
  { ignores: ['templates/lab/starter'] },
  ...editorConfig(loadLab(import.meta.dirname)),
];
