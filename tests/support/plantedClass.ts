/** Classes with copies planted in them, for the tests and the benchmark of copy detection. */
import { readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { Entrant, Pair } from '../../grader/copies/pair';
import { Files, seeded, shuffled } from './disguises';

export interface Program {
  readonly name: string;
  readonly files: Files;
}

/** A copy is named `original--anything`. */
export const COPY_MARK = '--';

const ROOT = path.resolve(__dirname, '..', '..');

export const STARTER = readFileSync(path.join(ROOT, 'starter', 'LabOneA.ts'), 'utf8');

const STARTER_LINES = new Set(longLines({ STARTER }));

export const CORPUS: readonly Program[] = [0, 1, 2, 3].flatMap((level) =>
  programsIn(`tests/corpus/level-${level}`),
);

/** Model-written disguises of corpus programs, made without sight of the detector. */
export const BLIND_COPIES: readonly Program[] = programsIn('tests/fixtures/copies');

export function entrant({ name, files }: Program): Entrant {
  return { name, files: new Map(Object.entries(files)) };
}

export function originalOf(name: string): string {
  return name.split(COPY_MARK)[0];
}

/** The lines that are long enough to be telling, and are not the starter's. */
export function ownLines(files: Files): Set<string> {
  return new Set(longLines(files).filter((line) => !STARTER_LINES.has(line)));
}

/**
 * The corpus, with the blind copies' originals first. Some of its programs are variants of others,
 * and so real copies. To screen it is to leave out each that has half its own lines, letter for
 * letter, in common with one before it: a test that owes nothing to the detector.
 */
export function corpusClass(size: number, { screened = true } = {}): Program[] {
  const copied = new Set(BLIND_COPIES.map(({ name }) => originalOf(name)));
  const chosen = CORPUS.filter(({ name }) => copied.has(name));
  const seen = chosen.map(({ files }) => ownLines(files));
  const others = CORPUS.filter(({ name }) => !copied.has(name));
  for (const program of shuffled(others, seeded(1))) {
    const lines = ownLines(program.files);
    if (chosen.length < size && !(screened && seen.some((other) => areVariants(lines, other)))) {
      chosen.push(program);
      seen.push(lines);
    }
  }
  return chosen.slice(0, size);
}

/** A copy is found if it is listed with its original. A pair of unrelated names is innocent. */
export function score(pairs: readonly Pair[]): { found: number; innocent: number } {
  return {
    found: pairs.filter(({ a, b }) => originalOf(a) === b || originalOf(b) === a).length,
    innocent: pairs.filter(({ a, b }) => originalOf(a) !== originalOf(b)).length,
  };
}

function areVariants(a: ReadonlySet<string>, b: ReadonlySet<string>): boolean {
  return [...a].filter((line) => b.has(line)).length >= Math.max(1, Math.min(a.size, b.size)) / 2;
}

function longLines(files: Files): string[] {
  return Object.values(files)
    .flatMap((text) => text.split('\n').map((line) => line.trim()))
    .filter((line) => line.length > 15 && !line.startsWith('import'));
}

function programsIn(parent: string): Program[] {
  const folders = readdirSync(path.join(ROOT, parent), { withFileTypes: true });
  return folders
    .filter((each) => each.isDirectory())
    .map(({ name }) => {
      const folder = path.join(ROOT, parent, name);
      const files = readdirSync(folder, { recursive: true, encoding: 'utf8' })
        .filter((file) => file.endsWith('.ts'))
        .map((file) => [file.replaceAll('\\', '/'), readFileSync(path.join(folder, file), 'utf8')]);
      return { name, files: Object.fromEntries(files) };
    });
}
