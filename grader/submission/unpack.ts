import { Limits } from '../lab/lab';
import { ARCHIVE_EXTENSION, isZip, ListedFile } from './listing';
import { Refusal } from './Refusal';

/** A zip of a zip of a zip is already more than any upload needs. */
const DEEPEST_NESTING = 3;

export interface Unpacked {
  readonly files: ListedFile[];

  /** Why some archives were left out. */
  readonly refusals: string[];
}

/** Replaces each zip in the list by its files, as if it were a folder of the same name. */
export async function withZipsOpened(
  upload: readonly ListedFile[],
  limits: Limits,
): Promise<Unpacked> {
  upload.forEach(refuseEscape);
  let bytesLeft = limits.archiveMegabytes * 2 ** 20;
  const spend = (bytes: number, name: string): void => {
    if (bytes > bytesLeft) {
      throw new Refusal(`${name} unpacks to more than ${limits.archiveMegabytes} MB.`);
    }
    bytesLeft -= bytes;
  };

  const filesIn = async (archive: ListedFile, depth: number): Promise<ListedFile[]> => {
    if (!isZip(archive.path)) {
      throw new Refusal(`${archive.path} is not a zip, and no other archive can be opened.`);
    }
    if (depth === DEEPEST_NESTING) {
      throw new Refusal(`${archive.path} lies inside more than ${DEEPEST_NESTING - 1} other zips.`);
    }
    spend(depth === 0 ? archive.size : 0, archive.path);
    const { listArchive } = await import('./archive');
    const { files } = await listArchive(await archive.read(), archive.path);
    files.forEach(refuseEscape);
    const bytes = files.reduce((sum, file) => sum + file.size, 0);
    spend(bytes, archive.path);
    return files.map((file) => ({ ...file, path: `${archive.path}/${file.path}` }));
  };

  // One at a time, so that the limit is checked before the next zip is read.
  const unpacked: Unpacked = { files: [], refusals: [] };
  const add = async (files: readonly ListedFile[], depth: number): Promise<void> => {
    for (const file of files) {
      if (file.escapes || !ARCHIVE_EXTENSION.test(file.path)) {
        unpacked.files.push(file);
        continue;
      }
      const inner = await filesIn(file, depth).catch((error: Error) => {
        if (!(error instanceof Refusal)) {
          throw error;
        }
        unpacked.refusals.push(error.message);
        return [];
      });
      await add(inner, depth + 1);
    }
  };
  await add(upload, 0);
  return unpacked;
}

function refuseEscape(file: ListedFile): void {
  if (file.escapes === 'archive') {
    throw new Refusal(`The archive entry ${file.path} points outside its folder.`);
  }
}
