import { HandedOut, Reader } from './HandedOut';
import { matchesOf } from './matches';
import { Entrant, Pair } from './pair';
import { PrintIndex } from './PrintIndex';

export interface CopyOptions {
  /** Earlier terms' work and known solutions. */
  readonly known: readonly Entrant[];
  /** The texts of the starter and of the provided files. */
  readonly handedOut: readonly string[];
  arePartners(a: string, b: string): boolean;
  readonly read: Reader;
}

export interface Comparison {
  /** Those that are worth a look, most similar first. */
  readonly pairs: readonly Pair[];

  /** The programs that could not be read, and so were compared with nothing. */
  readonly unread: readonly string[];
}

/** Two programs by their numbers, the lower first. Students come before known work. */
interface Likeness {
  readonly a: number;
  readonly b: number;
  readonly similarity: number;
}

/** Independent solutions seldom reach this, and disguised copies seldom fall below it. */
const LEAST_SIMILARITY = 0.55;

/** How many of a student's neighbours are compared in full. */
const CANDIDATES = 8;

/** Enough to show a ring as a ring, without listing every pair in it. */
const PAIRS_FOR_EACH = 3;

/** The order of the input has no effect. */
export async function findCopies(
  students: readonly Entrant[],
  options: CopyOptions,
): Promise<Comparison> {
  const entrants = [...byName(students), ...byName(options.known)];
  const handedOut = await HandedOut.of(options.handedOut, options.read);
  const ownWork = await Promise.all(entrants.map(({ files }) => handedOut.ownWorkIn(files)));
  const programs = ownWork.map((prints) => prints ?? new Map());
  const index = new PrintIndex(programs);
  const arePartners = (a: number, b: number): boolean =>
    b < students.length && options.arePartners(entrants[a].name, entrants[b].name);

  const found = students.flatMap((_, student) =>
    index
      .neighbours(student)
      .filter((other) => !arePartners(student, other))
      .slice(0, CANDIDATES)
      .map((other) => compare(index, Math.min(student, other), Math.max(student, other)))
      .filter(({ similarity }) => similarity >= LEAST_SIMILARITY)
      .sort(mostSimilarFirst)
      .slice(0, PAIRS_FOR_EACH),
  );
  const distinct = new Map(found.map((each) => [`${each.a} ${each.b}`, each]));
  const pairs = [...distinct.values()].sort(mostSimilarFirst).map(({ a, b, similarity }) => ({
    a: entrants[a].name,
    b: entrants[b].name,
    similarity,
    matches: matchesOf(programs[a], programs[b], (print) => index.weight(print)),
  }));
  return { pairs, unread: entrants.filter((_, i) => !ownWork[i]).map(({ name }) => name) };
}

function compare(index: PrintIndex, a: number, b: number): Likeness {
  return { a, b, similarity: Math.round(index.similarity(a, b) * 100) / 100 };
}

function mostSimilarFirst(x: Likeness, y: Likeness): number {
  return y.similarity - x.similarity || x.a - y.a || x.b - y.b;
}

function byName(entrants: readonly Entrant[]): Entrant[] {
  return [...entrants].sort((x, y) => Number(x.name > y.name) - Number(x.name < y.name));
}
