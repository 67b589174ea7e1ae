import ts from 'typescript';
import { nestsDeeperThan } from '../../compile/syntax';

/** Many times the size of a solution, yet a bound on what one submission can cost. */
const MOST_CHARACTERS = 300_000;

/** Deeper than anyone writes, and shallow enough that walking the tree cannot fill the stack. */
const DEEPEST = 200;

/** Parses what it can. Small files go first, so that a huge one cannot crowd the others out. */
export function parseAll(files: ReadonlyMap<string, string>): ts.SourceFile[] {
  let room = MOST_CHARACTERS;
  return [...files]
    .sort(([a, aText], [b, bText]) => aText.length - bText.length || (a < b ? -1 : 1))
    .filter(([, text]) => (room -= text.length) >= 0)
    .flatMap(([file, text]) => parse(file, text) ?? []);
}

function parse(file: string, text: string): ts.SourceFile | undefined {
  try {
    const source = ts.createSourceFile(
      file,
      text,
      {
        languageVersion: ts.ScriptTarget.Latest,
        jsDocParsingMode: ts.JSDocParsingMode.ParseNone,
      },
      true,
    );
    return nestsDeeperThan(source, DEEPEST) ? undefined : source;
  } catch {
    // Deep nesting overflows the parser's stack. Its notes would then mislead the next parse.
    ts.createSourceFile('empty.ts', '', ts.ScriptTarget.Latest);
    return undefined;
  }
}
