import ts from 'typescript';
import { folderWith } from './files';

/** A folder with these TypeScript files as plain JavaScript, to run with no grader around them. */
export function asJavaScript(files) {
  const compilerOptions = { module: ts.ModuleKind.CommonJS, target: ts.ScriptTarget.ES2022 };
  const compiled = Object.entries<string>(files).map(([name, text]) => [
    name.replace(/\.ts$/, '.js'),
    ts.transpileModule(text, { compilerOptions }).outputText,
  ]);
  return folderWith(Object.fromEntries(compiled));
}
