import { existsSync } from 'node:fs';
import path from 'node:path';

/** The folder that holds this package, and with it the default lab. */
export const KIT_ROOT = path.resolve(__dirname, '..', '..');

const manifest = require(path.join(KIT_ROOT, 'package.json'));

export const KIT_VERSION: string = manifest.version;

/** The packages whose exact version can decide a mark. */
export const PINNED_VERSIONS = Object.fromEntries(
  Object.entries<string>(manifest.dependencies).filter(([, range]) => /^\d/.test(range)),
);

/** Only a student's template has this folder. */
export const STAFF_COPY = '.labkit';

/** Where the lab and the compiler's options that came with this grader are read from. */
export const KIT_LAB = [path.join(KIT_ROOT, STAFF_COPY), KIT_ROOT].find(existsSync)!;

/** The compiled grader. */
export const GRADER_ROOT = path.resolve(__dirname, '..');

/** Names that every lab's folder uses. */
export const LAB_FILE = 'lab.json';
export const STYLE_FILE = '.eslintrc.json';
export const CASES_FOLDER = 'testdata';
export const STARTER_FOLDER = 'starter';
export const REFERENCE_FOLDER = 'reference';

/** In PowerShell, plain `npm` is a script that is blocked by default and can lose the `--`. */
export const NPM = process.platform === 'win32' ? 'npm.cmd' : 'npm';

export function installedVersionOf(name: string): string | undefined {
  const file = require.resolve
    .paths(name)!
    .map((folder) => path.join(folder, name, 'package.json'))
    .find(existsSync);
  return file && require(file).version;
}
