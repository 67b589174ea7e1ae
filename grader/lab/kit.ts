import { existsSync } from 'node:fs';
import path from 'node:path';

/** The folder that holds this package, and with it the default lab. */
export const KIT_ROOT = path.resolve(__dirname, '..', '..');

export const KIT_VERSION: string = require(path.join(KIT_ROOT, 'package.json')).version;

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
