/** Each TA writes one file of their own, so a shared folder or a git merge never mixes two. */
import { existsSync, mkdirSync, readdirSync } from 'node:fs';
import path from 'node:path';
import * as v from 'valibot';
import { groupBy } from '../collections/groupBy';
import { readJson } from '../lab/files';
import { writeAtomically } from '../lab/output';
import { UsageError } from '../lab/UsageError';
import { maxScoreOf } from '../mark/score';
import { Scheme, Student } from '../marks/record';
import { Store } from '../marks/Store';
import { asJson } from '../text/asJson';
import { Entry, entrySchema, SignedEntry } from './entries';

/** By student, oldest first: the entries in force, and the withdrawals of changes to the mark. */
export type Reviews = ReadonlyMap<string, readonly SignedEntry[]>;

const REVIEWS_FOLDER = 'reviews';

const fileSchema = v.object({
  version: v.literal(1, 'this labkit reads version 1'),
  by: v.string(),
  entries: v.array(entrySchema),
});

export function reviewFileOf(folder: string, by: string): string {
  return path.join(folder, REVIEWS_FOLDER, `${Store.fileNameFor(by)}.json`);
}

export function reviewFilesIn(folder: string): string[] {
  const reviews = path.join(folder, REVIEWS_FOLDER);
  return (existsSync(reviews) ? readdirSync(reviews) : [])
    .filter((name) => /^[^.].*\.json$/i.test(name))
    .sort()
    .map((name) => path.join(reviews, name));
}

export function loadReviews(
  folder: string,
  scheme: Scheme,
  students: readonly Student[] = [],
): Reviews {
  const newNames = new Map(
    students.flatMap(({ student, formerNames = [] }) => formerNames.map((old) => [old, student])),
  );
  const saved = reviewFilesIn(folder).flatMap((file): SignedEntry[] => {
    const { by, entries } = readJson(file, fileSchema);
    return entries.map((each) => ({
      ...each,
      by,
      student: newNames.get(each.student) ?? each.student,
    }));
  });
  // A syncing tool may leave a second copy of a file, whose points must not count twice.
  const all = onePerId(saved);
  const changes = new Map(all.flatMap((each) => ('amount' in each ? [[each.id, each]] : [])));
  const withdrawn = new Set(all.flatMap((each) => (each.kind === 'withdrawal' ? each.of : [])));
  const inForce = all
    .map((each) => (each.kind === 'withdrawal' ? { ...each, took: changes.get(each.of) } : each))
    .filter(({ id, kind, took }) => (kind === 'withdrawal' ? took : !withdrawn.has(id)))
    .sort((a, b) => Date.parse(a.at) - Date.parse(b.at));
  const mistake = inForce.map((entry) => outOfRange(entry, scheme)).find(Boolean);
  if (mistake !== undefined) {
    throw new UsageError(`${path.join(folder, REVIEWS_FOLDER)}: ${mistake}`);
  }
  return new Map(groupBy(inForce, ({ student }) => student));
}

/** The names that have entries, but are not in the class. */
export function reviewedStrangers(reviews: Reviews, students: readonly Student[]): string[] {
  const present = new Set(students.map(({ student }) => student));
  return [...reviews]
    .filter(([name, entries]) => !present.has(name) && entries.some(({ took }) => !took))
    .map(([name]) => name);
}

/** Returns only once the entries are on the disk. */
export function addEntries(folder: string, by: string, added: readonly Entry[]): void {
  const file = reviewFileOf(folder, by);
  const old = existsSync(file) ? readJson(file, fileSchema).entries : [];
  const entries = onePerId([...old, ...added]);
  mkdirSync(path.dirname(file), { recursive: true });
  writeAtomically(file, asJson({ version: 1, by, entries }), {
    fsync: true,
  });
}

export function outOfRange(entry: Entry, scheme: Scheme): string | undefined {
  if (!('amount' in entry)) {
    return undefined;
  }
  const { kind, amount, student } = entry;
  const most = kind === 'level' ? scheme.points.design.length : maxScoreOf(scheme);
  const least = kind === 'points' ? -most : 0;
  return amount < least || amount > most || (kind === 'level' && !Number.isInteger(amount))
    ? `${student} is given the ${kind} ${amount}, where this lab has ${least} to ${most}.`
    : undefined;
}

function onePerId<E extends Entry>(entries: readonly E[]): E[] {
  return [...new Map(entries.map((entry) => [entry.id, entry])).values()];
}
