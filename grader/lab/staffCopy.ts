/**
 * A student's template holds the lab twice: at its top, where the student's tools find it, and in a
 * hidden folder, from which the work is marked. So no edit at the top can change a mark.
 */
import { existsSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { textDigest } from './digest';
import { parseJson } from './files';
import { installedVersionOf, KIT_ROOT, NPM, STAFF_COPY, STARTER_FOLDER } from './kit';
import { UsageError } from './UsageError';

export const SEAL_FILE = `${STAFF_COPY}/seal.json`;

/** What the template held when it was exported. */
export interface Seal {
  /** The hash of each file of the grader and of the hidden lab, by its path in the template. */
  readonly files: Readonly<Record<string, string>>;

  /** Every file of the template, which an update replaces. */
  readonly handedOut: readonly string[];

  /** The packages whose exact version can decide a mark. */
  readonly versions: Readonly<Record<string, string>>;
}

const MOST_NAMED = 3;

/** Refuses to mark with a changed grader. Returns a note on edits that it takes no notice of. */
export function checkStaffCopy(): string[] {
  const { files, versions } = parseJson(path.join(KIT_ROOT, SEAL_FILE)) as Seal;
  const differs = (file: string, hash: string): boolean =>
    !existsSync(path.join(KIT_ROOT, file)) ||
    textDigest(readFileSync(path.join(KIT_ROOT, file))) !== hash;

  const damaged = Object.keys(files).find((file) => differs(file, files[file]));
  if (damaged !== undefined) {
    throw new UsageError(
      `${damaged} is not as the staff gave it, so a mark here could differ from theirs. ` +
        `Put it back, with: git restore ${damaged}`,
    );
  }
  for (const [name, version] of Object.entries(versions)) {
    if (installedVersionOf(name) !== version) {
      throw new UsageError(
        `The staff mark with ${name} ${version}, which is not the one installed. Undo any ` +
          `change to package.json and package-lock.json, and run ${NPM} ci again.`,
      );
    }
  }

  const edited = Object.entries(files)
    .filter(([file]) => file.startsWith(`${STAFF_COPY}/`))
    .map(([file, hash]) => [file.slice(STAFF_COPY.length + 1), hash])
    .filter(([file, hash]) => !file.startsWith(`${STARTER_FOLDER}/`) && differs(file, hash))
    .map(([file]) => file);
  const names =
    edited.slice(0, MOST_NAMED).join(', ') + (edited.length > MOST_NAMED ? ' and more' : '');
  return edited.length === 0
    ? []
    : [`You have changed ${names}. That plays no part: work is marked with the staff's copy.`];
}
