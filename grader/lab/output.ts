import { mkdirSync, readdirSync, statSync } from 'node:fs';
import path from 'node:path';
import { zipSync } from 'fflate';
import writeFileAtomic from 'write-file-atomic';
import { UsageError } from './UsageError';

/** Files to write, by relative path. */
export type Tree = ReadonlyMap<string, Uint8Array | string>;

const UNIX = 3;
const FIXED_DATE = '2020-01-01T12:00';
const PLAIN_FILE = 0o100644;
const EXECUTABLE_FILE = 0o100755;

/** What is already in a folder could be overwritten, or handed out along with what we write. */
export function requireEmptyFolder(folder: string): void {
  const stats = statSync(folder, { throwIfNoEntry: false });
  if (stats !== undefined && (!stats.isDirectory() || readdirSync(folder).length > 0)) {
    throw new UsageError(`${folder} is in use. Give a new or empty folder.`);
  }
}

/** Writes a file whole or not at all, so that a kill or a full disk loses nothing. */
export function writeAtomically(
  file: string,
  data: Uint8Array | string,
  { fsync = false } = {},
): void {
  try {
    writeFileAtomic.sync(file, Buffer.from(data), { fsync });
  } catch (error) {
    // It names the temporary file, or none.
    throw Object.assign(error as Error, { path: file });
  }
}

export function writeTree(folder: string, tree: Tree): void {
  for (const [name, content] of tree) {
    const file = path.join(folder, name);
    mkdirSync(path.dirname(file), { recursive: true });
    writeAtomically(file, content);
  }
}

export function writeZip(file: string, tree: Tree): void {
  writeTree(path.dirname(file), new Map([[path.basename(file), zipOf(tree)]]));
}

/** The same files always give the same bytes. */
export function zipOf(tree: Tree): Uint8Array {
  const entries = [...tree].map(([name, content]) => {
    const bytes = Buffer.from(content);
    const mode = bytes.toString('latin1', 0, 2) === '#!' ? EXECUTABLE_FILE : PLAIN_FILE;
    return [name, [bytes, { os: UNIX, attrs: mode << 16, mtime: FIXED_DATE }]];
  });
  return zipSync(Object.fromEntries(entries));
}
