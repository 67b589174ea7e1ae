import { existsSync, readdirSync, readFileSync, realpathSync, statSync } from 'node:fs';
import path from 'node:path';
import { isClutter, ListedFile } from './listing';
import { Refusal } from './Refusal';

/** Far more than any project has once node_modules and .git are left out. */
const MOST_FILES = 20_000;

/** Lists the files below a folder. A link is followed only if it stays inside. */
export function listFolder(folder: string): ListedFile[] {
  const root = realpathSync(folder);
  const files: ListedFile[] = [];
  let seen = 0;

  const visit = (real: string, prefix: string, ancestors: readonly string[]): void => {
    for (const entry of readdirSync(real, { withFileTypes: true })) {
      if (isClutter(entry.name)) {
        continue;
      }
      if (++seen > MOST_FILES) {
        throw new Refusal(`The folder holds more than ${MOST_FILES} files.`);
      }
      const own = path.join(real, entry.name);
      const target = entry.isSymbolicLink() && existsSync(own) ? realpathSync(own) : own;
      const stats = existsSync(target) && isInside(root, target) ? statSync(target) : null;
      const listed = prefix + entry.name;
      if (stats === null) {
        files.push({ path: listed, size: 0, escapes: 'link', read: async () => Buffer.alloc(0) });
      } else if (stats.isFile()) {
        files.push(fileOnDisk(target, listed, stats.size));
      } else if (stats.isDirectory() && !ancestors.includes(target)) {
        visit(target, `${listed}/`, [...ancestors, target]);
      }
    }
  };
  visit(root, '', [root]);
  return files;
}

export function fileOnDisk(file: string, listedAs: string, size: number): ListedFile {
  return { path: listedAs, size, read: async () => readFileSync(file) };
}

/** True for the folder itself too. */
export function isInside(folder: string, file: string): boolean {
  const relative = path.relative(folder, file);
  return relative.split(path.sep)[0] !== '..' && !path.isAbsolute(relative);
}
