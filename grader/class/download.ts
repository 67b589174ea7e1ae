import { readdirSync, statSync } from 'node:fs';
import path from 'node:path';
import { groupBy } from '../collections/groupBy';
import { UsageError } from '../lab/UsageError';
import { listArchive } from '../submission/archive';
import { fileOnDisk, listFolder } from '../submission/folder';
import { isClutter, isZip, ListedFile, within } from '../submission/listing';

/** A file or folder at one level of a download, whether that is on disk or in a zip. */
export interface Item {
  readonly name: string;
  readonly isFolder: boolean;

  /** A folder's files, or the file itself. */
  files(): ListedFile[];

  /** The items in a folder, or in a zip on disk. */
  children(): Promise<Item[]>;
}

export async function openDownload(target: string): Promise<Item[]> {
  const stats = statSync(target, { throwIfNoEntry: false });
  if (!stats?.isDirectory() && !(stats?.isFile() && isZip(target))) {
    throw new UsageError(`${target} is not a folder or a zip.`);
  }
  return itemOnDisk(target)
    .children()
    .catch((error: Error) => {
      throw new UsageError(error.message);
    });
}

function itemOnDisk(file: string): Item {
  const name = path.basename(file);
  const stats = statSync(file, { throwIfNoEntry: false });
  if (stats?.isDirectory()) {
    return {
      name,
      isFolder: true,
      files: () => listFolder(file),
      children: async () =>
        readdirSync(file)
          .filter((child) => !isClutter(child))
          .map((child) => itemOnDisk(path.join(file, child))),
    };
  }
  return {
    name,
    isFolder: false,
    files: () => (stats?.isFile() ? [fileOnDisk(file, name, stats.size)] : []),
    children: async () => {
      const { files, folders } = isZip(name)
        ? await listArchive(file, name)
        : { files: [], folders: [] };
      return itemsInArchive(
        files,
        folders.map((folder) => ({ path: `${folder}/` })),
      );
    },
  };
}

function itemsInArchive(
  files: readonly ListedFile[],
  folders: readonly { path: string }[],
): Item[] {
  const topOf = (entry: { path: string }): string => entry.path.split('/')[0];
  const filesByTop = new Map(groupBy(files, topOf));
  const foldersByTop = new Map(
    groupBy(
      folders.filter((folder) => folder.path !== ''),
      topOf,
    ),
  );

  return [...new Set([...filesByTop.keys(), ...foldersByTop.keys()])].flatMap((name): Item[] => {
    const own = filesByTop.get(name) ?? [];
    if (['', '.', '..'].includes(name)) {
      // No student can be named for these, so each is shown as a stray file.
      return own.map((file) => ({
        name: file.path,
        isFolder: false,
        files: () => [file],
        children: async () => [],
      }));
    }
    const isFolder = foldersByTop.has(name) || own.some((file) => file.path !== name);
    return [
      {
        name,
        isFolder,
        files: () => (isFolder ? within(name, own) : own),
        children: async () =>
          itemsInArchive(within(name, own), within(name, foldersByTop.get(name) ?? [])),
      },
    ];
  });
}
