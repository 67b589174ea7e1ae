/** Compares a class's submissions with each other, and with known work. */
import { existsSync } from 'node:fs';
import path from 'node:path';
import { groupBy } from '../collections/groupBy';
import { findCopies } from '../copies/findCopies';
import type { Entrant } from '../copies/pair';
import { openDownload } from '../download/items';
import { findStudents, RollOptions } from '../download/roll';
import { Identity } from '../download/upload';
import { Groups } from '../gradebook/matching';
import { digest, graderDigest } from '../lab/digest';
import { REFERENCE_FOLDER, STARTER_FOLDER } from '../lab/kit';
import { Lab } from '../lab/lab';
import { UsageError } from '../lab/UsageError';
import { findInUpload, openSubmission } from '../submission/submission';
import { nameKey } from '../table/table';
import { Marked } from './markAll';
import { PrintReader } from './PrintReader';
import { Copies } from './record';
import { ShownFile, shownFiles } from './shownFiles';
import { Store } from './Store';

type Known = Copies['known'];

interface Comparing {
  readonly known: Known;
  readonly partners: ReadonlyMap<string, readonly string[]>;
  readonly reader: PrintReader;
}

const KNOWN_FOLDER = 'known';

/** The model solution, and whatever staff have put into the marks folder, in any layout. */
export async function loadKnown(
  store: Store,
  lab: Lab,
  options: RollOptions,
): Promise<{ works: Known; strays: string[] }> {
  const known = [{ name: 'the model solution', files: await labFiles(lab, REFERENCE_FOLDER) }];
  const folder = store.pathOf(KNOWN_FOLDER);
  const items = existsSync(folder) ? await openDownload(folder) : [];
  const { uploads, strays } = await findStudents(items, lab, options).catch((error: Error) => {
    throw error instanceof UsageError ? new UsageError(`In ${folder}: ${error.message}`) : error;
  });
  for (const { student, attempts } of uploads) {
    const { files, ageOf } = attempts.at(-1)!;
    const work = await findInUpload(files, lab, { ageOf });
    known.push({ name: student, files: shownFiles(work, lab.entry) });
  }
  return {
    works: known.map(({ name, files }) => ({ name: `${KNOWN_FOLDER}: ${name}`, files })),
    strays: strays.map((file) => `${KNOWN_FOLDER}/${file}`),
  };
}

/** For each submission, the others with which it shares a person or a row of partners.csv. */
export function partnersIn(
  students: readonly Identity[],
  groups: Groups,
  declared: readonly (readonly [string, string])[],
): Map<string, string[]> {
  const members = students.flatMap(({ student, people }) =>
    [...people.flatMap(({ logins = [] }) => logins), ...(groups.get(student) ?? [])]
      .filter(Boolean)
      .map((member) => [`person ${nameKey(member)}`, student] as const),
  );
  const partners = new Map<string, string[]>();
  for (const [, team] of groupBy([...members, ...declared], ([key]) => key)) {
    const names = team.map(([, student]) => student);
    names.forEach((name) => partners.set(name, [...(partners.get(name) ?? []), ...names]));
  }
  return partners;
}

/** Left until the class is marked, this would keep one core busy while the others wait. */
export function readAhead({ student, files, source }: Marked, reader: PrintReader): void {
  if (source !== 'saved') {
    void reader.read(toEntrant({ name: student, files }));
  }
}

export async function compareClass(
  marked: readonly Marked[],
  { known, partners, reader }: Comparing,
  lab: Lab,
  store: Store,
): Promise<Copies> {
  const students = marked.map(({ student, files }) => ({ name: student, files }));
  const starter = await labFiles(lab, STARTER_FOLDER);
  const handedOut = [...starter.map(({ text }) => text ?? ''), ...Object.values(lab.provided)];
  const works = marked.map(({ student, workId }) => [student, workId]);
  const key = digest(graderDigest(), JSON.stringify([works, known, handedOut, [...partners]]));

  const { value } = await store.cached(key, () =>
    findCopies(students.map(toEntrant), {
      known: known.map(toEntrant),
      handedOut,
      arePartners: (a, b) => partners.get(a)?.includes(b) ?? false,
      read: (reading) => reader.read(reading),
    }),
  );
  return { ...value, known: known.filter(({ name }) => value.pairs.some(({ b }) => b === name)) };
}

async function labFiles(lab: Lab, name: string): Promise<ShownFile[]> {
  const folder = path.join(lab.folder, name);
  return existsSync(folder) ? shownFiles(await openSubmission(folder, lab), lab.entry) : [];
}

function toEntrant({ name, files }: Known[number]): Entrant {
  return { name, files: new Map(files.map((file) => [file.name, file.text ?? ''])) };
}
