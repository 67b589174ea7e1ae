import { Limits } from '../lab/lab';
import { isZip, ListedFile } from './listing';
import { Refusal } from './Refusal';

/** A zip of a zip of a zip is already more than any upload needs. */
const DEEPEST_NESTING = 3;

/** Replaces each zip in the list by its files, as if it were a folder of the same name. */
export async function withZipsOpened(
  upload: readonly ListedFile[],
  limits: Limits,
): Promise<ListedFile[]> {
  let bytesLeft = limits.archiveMegabytes * 2 ** 20;
  const spend = (bytes: number, name: string): void => {
    bytesLeft -= bytes;
    if (bytesLeft < 0) {
      throw new Refusal(`${name} unpacks to more than ${limits.archiveMegabytes} MB.`);
    }
  };

  const open = async (file: ListedFile, depth: number): Promise<ListedFile[]> => {
    if (file.escapes === 'archive') {
      throw new Refusal(`The archive entry ${file.path} points outside its folder.`);
    }
    if (!isZip(file.path) || file.escapes) {
      return [file];
    }
    if (depth === DEEPEST_NESTING) {
      throw new Refusal(`${file.path} lies inside more than ${DEEPEST_NESTING - 1} other zips.`);
    }
    spend(depth === 0 ? file.size : 0, file.path);
    const { listArchive } = await import('./archive');
    const { files } = await listArchive(await file.read(), file.path);
    spend(
      files.reduce((sum, inner) => sum + inner.size, 0),
      file.path,
    );
    return openAll(
      files.map((inner) => ({ ...inner, path: `${file.path}/${inner.path}` })),
      depth + 1,
    );
  };

  // One at a time, so that the limit is checked before the next zip is read.
  const openAll = async (files: readonly ListedFile[], depth: number): Promise<ListedFile[]> => {
    const opened: ListedFile[][] = [];
    for (const file of files) {
      opened.push(await open(file, depth));
    }
    return opened.flat();
  };
  return openAll(upload, 0);
}
