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
import { readSources, Sources, textOf } from './sources';
import { withZipsOpened } from './unpack';

export interface Work {
  readonly sources: Sources;

  /** Where in the upload the work was found; `.` for its top. */
  readonly folder: string;

  /** What had to be guessed in finding it. */
  readonly notes: readonly string[];
}

export type Submission = Work | { readonly problem: Problem };

const MOST_NAMES_SHOWN = 5;

/** Opens what a user named: a zip, or a folder with the entry file at its top. */
export async function openSubmission(target: string, lab: Lab): Promise<Submission> {
  const stats = statSync(target, { throwIfNoEntry: false });
  if (stats?.isFile() && isZip(target)) {
    return findInUpload(() => [fileOnDisk(target, path.basename(target), stats.size)], lab);
  }
  if (!stats?.isDirectory()) {
    throw new UsageError(`${target} is not a folder or a zip. Name the one with ${lab.entry}.`);
  }
  return unlessRefused(async () => {
    const files = listFolder(target);
    return files.some((file) => file.path === lab.entry)
      ? { sources: await readSources(files, lab.limits), folder: '.', notes: [] }
      : noEntry(files, lab.entry);
  });
}

/**
 * Finds the work anywhere in an upload, inside zips and wrapper folders too.
 * `ageOf` is lower for a file of a later upload.
 */
export function findInUpload(
  list: () => readonly ListedFile[],
  lab: Lab,
  ageOf: (file: string) => number = () => 0,
): Promise<Submission> {
  return unlessRefused(async () => {
    const { files, refusals } = await withZipsOpened(list(), lab.limits);
    const all = await readSources(files, lab.limits);
    const entries = [...all.keys()].filter((file) => path.posix.basename(file) === lab.entry);
    if (entries.length === 0) {
      return refusals.length > 0
        ? { problem: problem('refused', refusals[0]) }
        : noEntry(files, lab.entry);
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
      passedOver.length === 0 ? [] : [`Marked ${chosen}, and not ${someOf(passedOver)}.`];
    return {
      sources: new Map(inside.map((file) => [file.path, file.source])),
      folder,
      notes: [...choice, ...refusals.slice(0, MOST_NAMES_SHOWN)],
    };
  });
}

/** Layout and comments, such as a name at the top, do not count as work. */
export function isUntouchedStarter(entryText: string | undefined, lab: Lab): boolean {
  const starter = path.join(lab.folder, STARTER_FOLDER, lab.entry);
  const squeeze = (text: string): string => text.replace(/\/\/.*|\/\*[^]*?(\*\/|$)|\s/g, '');
  return (
    entryText !== undefined &&
    existsSync(starter) &&
    squeeze(readText(starter)) === squeeze(entryText)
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

function noEntry(files: readonly ListedFile[], entry: string): Submission {
  const paths = files.map((file) => file.path).sort();
  const nested = paths.filter((file) => path.posix.basename(file) === entry);
  const stem = path.parse(entry).name.toLowerCase();
  const alike = paths.filter((file) => path.posix.basename(file).toLowerCase().startsWith(stem));

  let found = paths.length === 0 ? 'There are no files at all.' : `Found: ${someOf(paths)}.`;
  if (nested.length > 0) {
    found = `Found ${someOf(nested)}: name the folder that holds it, or move your files up.`;
  } else if (alike.length > 0) {
    found = `Found ${someOf(alike)}: rename it to exactly ${entry} (letter case matters).`;
  }
  return { problem: problem('no-entry', `There is no ${entry} here. ${found}`) };
}

function someOf(names: readonly string[]): string {
  const more = names.length - MOST_NAMES_SHOWN;
  return names.slice(0, MOST_NAMES_SHOWN).join(', ') + (more > 0 ? ` and ${more} more` : '');
}
