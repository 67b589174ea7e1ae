/** Tells the folders that hold several students, such as sections, from those of one student. */
import path from 'node:path';
import { Lab } from '../lab/lab';
import { UsageError } from '../lab/UsageError';
import { ARCHIVE_EXTENSION, ListedFile } from '../submission/listing';
import { isUntouchedStarter } from '../submission/submission';
import { isClone } from './clone';
import { Item } from './items';
import { canBeAStudent, plainNameOf } from './layouts/folders';

export interface Survey {
  readonly lab: Lab;

  /** The items that a learning system has named, each of which is one student's. */
  namedBySystem(items: readonly Item[]): Promise<Set<Item>>;

  /** What a TA has said of a folder: `*` if it holds several students. */
  chosenFolder(item: Item): string | undefined;
}

type Kind = 'student' | 'container' | 'several' | 'wrapped';

interface Candidate {
  readonly item: Item;
  readonly kind: Kind;
  readonly children: readonly Item[];

  /** The children that hold work, or more folders that do. */
  readonly works: readonly Item[];
}

/** What students call the folders of their own project. */
const OWN_NAMES = 'starter|src|source|code|solution|work|backup|old|new|final|copy|draft|dist';
const OWN_FOLDER = new RegExp(`^(${OWN_NAMES}|(v|version|attempt|try)[ _-]?\\d+)$`, 'i');

/** A download has a wrapper or two and its sections, and no more. */
const DEEPEST = 4;

const MOST_NAMED = 3;

/** Replaces each folder or zip that holds several students by what is in it. */
export async function flatten(items: readonly Item[], survey: Survey, depth = 0): Promise<Item[]> {
  const named = await survey.namedBySystem(items);
  const candidates: Candidate[] = [];
  const toExamine = items.filter(
    (each) => depth < DEEPEST && canBeAStudent(each) && !named.has(each),
  );
  for (const item of toExamine) {
    candidates.push(await examine(item, survey, depth));
  }

  // Sections give themselves away together: none is plainly a student, and no name is in two.
  const several = candidates.filter(({ kind }) => kind === 'several');
  const names = several.flatMap(({ works }) => works.map(plainNameOf));
  const areSections =
    several.length > 0 &&
    named.size === 0 &&
    candidates.every(({ kind, works }) => kind !== 'student' || works.length === 0) &&
    several.length * 2 >= candidates.length &&
    new Set(names).size === names.length;
  const unclear = candidates.filter(({ kind }) => kind === (areSections ? 'wrapped' : 'several'));
  if (unclear.length > 0) {
    throw new UsageError(describeUnclear(unclear));
  }

  const opened = new Map<Item, Item[]>();
  const toOpen = candidates.filter(({ kind }) => kind === 'container' || kind === 'several');
  for (const { item, children } of toOpen) {
    opened.set(item, await flatten(children, survey, depth + 1));
  }
  return items.flatMap((item) => opened.get(item) ?? item);
}

async function examine(item: Item, survey: Survey, depth: number): Promise<Candidate> {
  const chosen = survey.chosenFolder(item);
  const isSettled = chosen === undefined ? isClone(item) : chosen !== '*';
  // What cannot be opened is reported when it is marked.
  const children = isSettled ? [] : await item.children().catch(() => []);
  if (
    isSettled ||
    (chosen === undefined && children.some(({ name }) => name === survey.lab.entry))
  ) {
    return { item, kind: 'student', children, works: [item] };
  }

  const works: Item[] = [];
  for (const child of children.filter(canBeAStudent)) {
    if (await holdsWork(child, survey.lab)) {
      works.push(child);
    }
  }
  const as = (kind: Kind): Candidate => ({ item, kind, children, works });
  const hasSystemNames = (await survey.namedBySystem(children)).size > 0;
  if (chosen === '*' || hasSystemNames || works.filter(isClone).length > 1) {
    return as('container');
  }
  const originals = works.filter(
    (work) => !OWN_FOLDER.test(plainNameOf(work)) && !works.some((other) => isCopyOf(work, other)),
  );
  if (originals.length !== 1 || depth >= DEEPEST) {
    return as(originals.length > 1 ? 'several' : 'student');
  }
  const inner = await examine(originals[0], survey, depth + 1);
  return as(inner.kind === 'student' ? 'wrapped' : inner.kind);
}

/** As `lab - Copy`, `lab (1)` and `lab.zip` are of `lab`. */
function isCopyOf(copy: Item, original: Item): boolean {
  const stem = plainNameOf(copy).replace(/( \(\d+\)|[ _-]+(copy|old|backup)( \(?\d+\)?)?)$/i, '');
  return stem === original.name && copy !== original;
}

async function holdsWork(item: Item, lab: Lab): Promise<boolean> {
  const isWork = async (file: ListedFile): Promise<boolean> =>
    path.posix.basename(file.path) === lab.entry
      ? !OWN_FOLDER.test(item.name) || !isUntouchedStarter(String(await file.read()), lab)
      : ARCHIVE_EXTENSION.test(file.path);
  try {
    return (await Promise.all(item.files().map(isWork))).includes(true);
  } catch {
    return true;
  }
}

function describeUnclear(unclear: readonly Candidate[]): string {
  const describe = ({ item, works }: Candidate): string => {
    const names = works.slice(0, MOST_NAMED).map(({ name }) => name);
    return `  ${item.path}, which holds ${names.join(', ')}`;
  };
  return [
    'Cannot tell whether each of these is one student or holds several:',
    ...unclear.map(describe),
    'Add a row for each to choices.csv in the marks folder: its name under "student", and under',
    '"folder" either * if it holds several students, or else the folder to mark.',
  ].join('\n');
}
