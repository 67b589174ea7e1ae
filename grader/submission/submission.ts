import { existsSync, statSync } from 'node:fs';
import path from 'node:path';
import { readText } from '../lab/files';
import { STARTER_FOLDER } from '../lab/kit';
import { Lab } from '../lab/lab';
import { UsageError } from '../lab/UsageError';
import { fileOnDisk, listFolder } from './folder';
import { isZip, ListedFile, within } from './listing';
import { problem, Problem } from './problem';
import { Refusal } from './Refusal';
import { readSources, Sources, textOf, withoutLayout } from './sources';
import { withZipsOpened } from './unpack';

export interface Work {
  readonly sources: Sources;

  /** Where in the upload the work was found; `.` for its top. */
  readonly folder: string;

  /** What had to be guessed in finding it. */
  readonly notes: readonly string[];

  /** Whether an archive beside it could not be opened, and may hold better work. */
  readonly isPartial: boolean;
}

export interface NoWork {
  readonly problem: Problem;

  /** The .ts files of an upload that has no entry file, for a human to read. */
  readonly otherSources?: Sources;
}

export type Submission = Work | NoWork;

export interface Hints {
  /** Lower for a file of a later upload. */
  ageOf?(file: string): number;

  /** The folder that staff have chosen, which settles the matter. */
  readonly folder?: string;
}

const MOST_NAMES_SHOWN = 5;

/** Opens what a user named, a folder or a zip, and finds the work in it. */
export async function openSubmission(target: string, lab: Lab): Promise<Submission> {
  const stats = statSync(target, { throwIfNoEntry: false });
  if (stats?.isFile() && isZip(target)) {
    return findInUpload(() => [fileOnDisk(target, path.basename(target), stats.size)], lab);
  }
  if (!stats?.isDirectory()) {
    throw new UsageError(`${target} is not a folder or a zip. Name the one with ${lab.entry}.`);
  }
  return findInUpload(() => listFolder(target), lab);
}

/** Finds the work anywhere in an upload, inside zips and wrapper folders too. */
export function findInUpload(
  list: () => readonly ListedFile[] | Promise<readonly ListedFile[]>,
  lab: Lab,
  { ageOf = () => 0, folder: wanted }: Hints = {},
): Promise<Submission> {
  return unlessRefused(async () => {
    const { files, refusals } = await withZipsOpened(await list(), lab.limits);
    const all = await readSources(files, lab.limits);
    const found = [...all.keys()].filter((file) => path.posix.basename(file) === lab.entry);
    const entries = found.filter(
      (file) =>
        wanted === undefined || `/${file}`.endsWith(path.posix.join('/', wanted, lab.entry)),
    );
    if (entries.length === 0 && found.length > 0) {
      throw new Refusal(`Staff chose the folder ${wanted}, but the work is in ${someOf(found)}.`);
    }
    if (entries.length === 0) {
      return refusals.length > 0
        ? { problem: problem('refused', refusals[0]) }
        : { ...noEntry(files, lab.entry), otherSources: all };
    }

    const ranks = (file: string): number[] => [
      entries.length > 1 && isUntouchedStarter(textOf(all.get(file)), lab) ? 1 : 0,
      ageOf(file),
      path.posix.basename(path.posix.dirname(file)) === STARTER_FOLDER ? 0 : 1,
      file.split('/').length,
      // A copy's name is the original's with something added.
      file.length,
    ];
    const [chosen, ...others] = entries
      .map((file) => ({ file, ranks: ranks(file) }))
      .sort((a, b) => a.ranks.map((rank, i) => rank - b.ranks[i]).find(Boolean) ?? 0)
      .map(({ file }) => file);

    const folder = path.posix.dirname(chosen);
    const inside = within(
      folder,
      [...all].map(([file, source]) => ({ path: file, source })),
    );
    const beside = folder === '.' ? [] : [...all.keys()].filter((file) => !file.includes('/'));
    const passedOver = entries.includes(lab.entry) ? others : [...others, ...beside];
    const choice =
      passedOver.length === 0 || (wanted !== undefined && others.length === 0)
        ? []
        : [`Marked ${chosen}, and not ${someOf(passedOver)}.`];
    return {
      sources: new Map(inside.map((file) => [file.path, file.source])),
      folder,
      notes: [...choice, ...refusals.slice(0, MOST_NAMES_SHOWN)],
      isPartial: refusals.length > 0 && wanted === undefined,
    };
  });
}

/** Layout and comments, such as a name at the top, do not count as work. */
export function isUntouchedStarter(entryText: string | undefined, lab: Lab): boolean {
  const starter = path.join(lab.folder, STARTER_FOLDER, lab.entry);
  return (
    entryText !== undefined &&
    existsSync(starter) &&
    withoutLayout(readText(starter)) === withoutLayout(entryText)
  );
}

async function unlessRefused(open: () => Promise<Submission>): Promise<Submission> {
  try {
    return await open();
  } catch (error) {
    if (error instanceof Refusal) {
      return { problem: problem('refused', error.message) };
    }
    throw error;
  }
}

function noEntry(files: readonly ListedFile[], entry: string): NoWork {
  const paths = files.map((file) => file.path).sort();
  const stem = path.parse(entry).name.toLowerCase();
  const alike = paths.filter((file) => path.posix.basename(file).toLowerCase().startsWith(stem));

  let found = paths.length === 0 ? 'There are no files at all.' : `Found: ${someOf(paths)}.`;
  if (alike.length > 0) {
    found = `Found ${someOf(alike)}: rename it to exactly ${entry} (letter case matters).`;
  }
  return { problem: problem('no-entry', `There is no ${entry} here. ${found}`) };
}

function someOf(names: readonly string[]): string {
  const more = names.length - MOST_NAMES_SHOWN;
  return names.slice(0, MOST_NAMES_SHOWN).join(', ') + (more > 0 ? ` and ${more} more` : '');
}
