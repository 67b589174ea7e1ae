import { statSync } from 'node:fs';
import path from 'node:path';
import { groupBy } from '../collections/groupBy';
import { UsageError } from '../lab/UsageError';
import { listArchive } from '../submission/archive';
import { DiskEntry, entriesOf, fileOnDisk, listFolder } from '../submission/folder';
import { isZip, ListedFile, within } from '../submission/listing';

/** A file or folder at one level of a download, whether that is on disk or in a zip. */
export interface Item {
  readonly name: string;

  /** From the top of the download. */
  readonly path: string;
  readonly isFolder: boolean;

  /** Undefined inside a zip. */
  readonly location?: Buffer;

  /** A folder's files, or the file itself. */
  files(): ListedFile[];

  /** The items in a folder or a zip. */
  children(): Promise<Item[]>;
}

export async function openDownload(target: string): Promise<Item[]> {
  const stats = statSync(target, { throwIfNoEntry: false });
  if (!stats?.isDirectory() && !(stats?.isFile() && isZip(target))) {
    throw new UsageError(`${target} is not a folder or a zip.`);
  }
  return itemOnDisk({ name: path.basename(target), location: Buffer.from(target) }, '')
    .children()
    .catch((error: Error) => {
      throw new UsageError(error.message);
    });
}

function itemOnDisk({ name, location }: DiskEntry, at: string): Item {
  const stats = statSync(location, { throwIfNoEntry: false });
  if (stats?.isDirectory()) {
    return {
      name,
      path: at,
      isFolder: true,
      location,
      files: () => listFolder(location),
      children: async () =>
        entriesOf(location).map((child) => itemOnDisk(child, path.posix.join(at, child.name))),
    };
  }
  const files = stats?.isFile() ? [fileOnDisk(location, name, stats.size)] : [];
  // The download itself may be large, so it is read from disk as needed.
  const open = (): Promise<string | Buffer> =>
    at === '' ? Promise.resolve(String(location)) : files[0].read();
  return fileItem(name, at, files, open);
}

function fileItem(
  name: string,
  at: string,
  files: ListedFile[],
  open: () => Promise<string | Buffer>,
): Item {
  const children = async (): Promise<Item[]> => {
    const archive = isZip(name)
      ? await listArchive(await open(), name)
      : { files: [], folders: [] };
    const folders = archive.folders.map((folder) => ({ path: `${folder}/` }));
    return itemsInArchive(archive.files, folders, at);
  };
  return { name, path: at, isFolder: false, files: () => files, children };
}

function itemsInArchive(
  files: readonly ListedFile[],
  folders: readonly { path: string }[],
  at: string,
): Item[] {
  const topOf = (entry: { path: string }): string => entry.path.split('/')[0];
  const filesByTop = new Map(groupBy(files, topOf));
  const foldersByTop = new Map(
    groupBy(
      folders.filter((folder) => folder.path !== ''),
      topOf,
    ),
  );
  const asItem = (file: ListedFile): Item =>
    fileItem(file.path, at === '' ? file.path : `${at}/${file.path}`, [file], file.read);

  return [...new Set([...filesByTop.keys(), ...foldersByTop.keys()])].flatMap((name): Item[] => {
    const own = filesByTop.get(name) ?? [];
    // An entry such as ../x keeps its slashes, which no student's name has.
    const isFolder = foldersByTop.has(name) || own.some((file) => file.path !== name);
    if (['', '.', '..'].includes(name) || !isFolder) {
      return own.map(asItem);
    }
    const inside = path.posix.join(at, name);
    const children = async (): Promise<Item[]> =>
      itemsInArchive(within(name, own), within(name, foldersByTop.get(name) ?? []), inside);
    return [{ name, path: inside, isFolder, files: () => within(name, own), children }];
  });
}
