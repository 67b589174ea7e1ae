import { isUtf8 } from 'node:buffer';
import { existsSync, readdirSync, readFileSync, realpathSync, statSync } from 'node:fs';
import path from 'node:path';
import { isInside } from '../lab/whichLab';
import { isClutter, ListedFile } from './listing';
import { Refusal } from './Refusal';

/** A path is kept as bytes, because a name on disk need not be UTF-8. */
export interface DiskEntry {
  readonly name: string;
  readonly location: Buffer;
}

/** Far more than any project has once node_modules and .git are left out. */
const MOST_FILES = 20_000;

/** Lists the files below a folder. A link is followed only if it stays inside. */
export function listFolder(folder: string | Buffer): ListedFile[] {
  const root = realPathOf(folder);
  const files: ListedFile[] = [];
  let seen = 0;

  const visit = (real: Buffer, prefix: string, ancestors: readonly Buffer[]): void => {
    for (const { name, location } of entriesOf(real)) {
      if (++seen > MOST_FILES) {
        throw new Refusal(`The folder holds more than ${MOST_FILES} files.`);
      }
      const target = existsSync(location) ? realPathOf(location) : null;
      const listed = prefix + name;
      if (target === null || !isInside(root.toString('latin1'), target.toString('latin1'))) {
        files.push({ path: listed, size: 0, escapes: 'link', read: async () => Buffer.alloc(0) });
        continue;
      }
      const stats = statSync(target);
      if (stats.isFile()) {
        files.push(fileOnDisk(target, listed, stats.size));
      } else if (stats.isDirectory() && !ancestors.some((each) => each.equals(target))) {
        visit(target, `${listed}/`, [...ancestors, target]);
      }
    }
  };
  visit(root, '', [root]);
  return files;
}

export function entriesOf(folder: Buffer): DiskEntry[] {
  return readdirSync(folder, { encoding: 'buffer' })
    .map((name) => ({
      name: nameFrom(name),
      location: Buffer.concat([folder, Buffer.from(path.sep), name]),
    }))
    .filter(({ name }) => !isClutter(name));
}

export function fileOnDisk(file: string | Buffer, listedAs: string, size: number): ListedFile {
  return { path: listedAs, size, read: async () => readFileSync(file) };
}

function realPathOf(location: string | Buffer): Buffer {
  return realpathSync.native(location, { encoding: 'buffer' });
}

/** Bytes of an unknown encoding are spelt out, as `%E9`, so that two names never become one. */
function nameFrom(bytes: Buffer): string {
  const spelt = (byte: string): string => `%${byte.charCodeAt(0).toString(16).toUpperCase()}`;
  return isUtf8(bytes) ? bytes.toString() : bytes.toString('latin1').replace(/[^\0-\x7f]/g, spelt);
}
