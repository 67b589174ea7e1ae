import path from 'node:path';
import ts from 'typescript';
import { Lab } from '../lab/lab';
import { ENGINE_ENTRY, ENGINE_NAME, isProvided } from '../lab/provided';
import { Finding } from '../submission/finding';
import { problem, Problem } from '../submission/problem';
import { Sources, textOf, withoutLayout } from '../submission/sources';
import { specifiersIn } from './specifiers';
import { lineAt } from './syntax';

/** A file that the entry point needs. */
export interface UsedFile {
  readonly text: string;

  /** From what an import says to the path of the file that it means. */
  readonly imports: Readonly<Record<string, string>>;
}

export type UsedFiles = ReadonlyMap<string, UsedFile>;

const SAVE_AS_UTF8 =
  'This file is saved as UTF-16. Save it as UTF-8: in VS Code, click "UTF-16" in the bar at the ' +
  'bottom, then "Save with Encoding".';

/** Follows imports and references from the entry file, through the submission and provided code. */
export function followImports(own: Sources, { entry, limits, provided }: Lab): UsedFiles | Problem {
  const sources = new Map([
    ...[...own].filter(([file]) => !isProvided(file)),
    ...Object.entries(provided).map(([file, text]) => [`../${file}`, { text }] as const),
  ]);
  // A copy of provided code is no work of the student's, so the original stands in for it.
  const originals = new Map(
    Object.entries(provided).map(([file, text]) => [withoutLayout(text), `../${file}`]),
  );
  const originalOf = (file: string): string =>
    originals.size === 0 || isProvided(file)
      ? file
      : (originals.get(withoutLayout(textOf(sources.get(file)) ?? '')) ?? file);
  const used = new Map<string, UsedFile>();
  const findings: Finding[] = [];
  const pending = new Set([entry]);

  for (const file of pending) {
    const source = sources.get(file)!;
    if (used.size >= limits.sourceFiles) {
      return problem('too-many-files', `The program has more than ${limits.sourceFiles} files.`);
    }
    if ('unusable' in source) {
      return source.unusable === 'too-large'
        ? problem('file-too-large', `${file} is larger than ${limits.sourceKilobytes} kB.`)
        : problem('type-error', `${file} is a link to something outside the submission's folder.`);
    }

    // UTF-16 has a zero beside each plain letter. Node cannot run such a file either.
    if (source.text.slice(0, 8).includes('\0')) {
      return doesNotCompile([{ rule: 'encoding', file, line: 1, message: SAVE_AS_UTF8 }]);
    }

    const parsed = ts.createSourceFile(file, source.text, ts.ScriptTarget.Latest, true);
    const imports: Record<string, string> = {};
    const paths = specifiersIn(parsed)
      .filter(({ text }) => ts.isExternalModuleNameRelative(text) || text === ENGINE_NAME)
      .map((literal) => ({ fileName: literal.text, pos: literal.getStart() }));
    for (const { fileName, pos } of [...paths, ...parsed.referencedFiles]) {
      const target = targetOf(fileName, file);
      const isAbsolute = path.win32.isAbsolute(fileName);
      const escapes = isAbsolute || target.split('/')[0] === '..';
      const found = isAbsolute ? undefined : resolve(target, sources);
      if (found !== undefined) {
        imports[fileName] = originalOf(found);
        pending.add(imports[fileName]);
      } else {
        const line = lineAt(parsed, pos);
        findings.push({ rule: 'import', file, line, message: notFound(fileName, escapes) });
      }
    }
    used.set(file, { text: source.text, imports });
  }
  return findings.length === 0 ? used : doesNotCompile(findings);
}

export function miscasedImports(used: UsedFiles): string[] {
  return [...used].flatMap(([file, { imports }]) =>
    Object.entries(imports)
      .filter(([specifier, found]) => isProvided(found) === isProvided(targetOf(specifier, file)))
      .filter(([specifier, found]) => !candidatesFor(targetOf(specifier, file)).includes(found))
      .map(
        ([specifier, found]) =>
          `${file} imports '${specifier}', but the file is called ${found}. That costs nothing, ` +
          'but npm start fails on Linux until the letter case matches.',
      ),
  );
}

export function doesNotCompile(findings: Finding[]): Problem {
  return problem('type-error', 'The program does not compile, so no case was run.', findings);
}

function targetOf(specifier: string, importer: string): string {
  return specifier === ENGINE_NAME
    ? `../${ENGINE_ENTRY}`
    : path.posix.join(path.posix.dirname(importer), specifier.replaceAll('\\', '/'));
}

function candidatesFor(target: string): string[] {
  const stem = target.replace(/\.[jt]s$/, '');
  return [`${stem}.ts`, `${stem}.d.ts`, path.posix.join(target, 'index.ts')];
}

function resolve(target: string, sources: Sources): string | undefined {
  const candidates = candidatesFor(target);
  // An import in the wrong letter case works in a shell on Windows and macOS, so it works here.
  const folded = candidates.map((candidate) => candidate.normalize().toLowerCase());
  return (
    candidates.find((candidate) => sources.has(candidate)) ??
    [...sources.keys()].find((file) => folded.includes(file.normalize().toLowerCase()))
  );
}

function notFound(specifier: string, escapes: boolean): string {
  if (specifier === ENGINE_NAME) {
    return `This lab does not provide '${ENGINE_NAME}'.`;
  }
  return escapes
    ? `'${specifier}' is outside the submission's folder. Keep every file that you import inside.`
    : `Cannot find '${specifier}' among the submission's .ts files. Check its name and folder.`;
}
