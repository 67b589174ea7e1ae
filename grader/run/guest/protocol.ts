import { writeSync } from 'node:fs';
import type { CompiledModules } from '../../compile/compile';

/** All that the guest process is given, on its standard input. It can read no file of the lab's. */
export interface Job {
  readonly entry: string;
  readonly modules: CompiledModules;
  readonly input: string;
  readonly asFile: boolean;
  readonly seconds: number;
  readonly memoryBytes: number;
}

/** What the guest tells the grader, one JSON line each, on a channel out of a program's reach. */
export type Notice =
  | { readonly kind: 'started' | 'idle' | 'out-of-memory' | 'exiting' }
  | { readonly kind: 'forbidden' | 'threw'; readonly text: string };

export const NOTICE_CHANNEL = 3;

/** Where the program seems to lie. */
export const GUEST_FOLDER = '/submission';

/** Relative, as a student types it, so that joining it to the working folder works too. */
export const INPUT_FILE = 'input.txt';

const { stringify } = JSON;

export function notify(notice: Notice): void {
  writeAll(NOTICE_CHANNEL, Buffer.from(`${stringify(notice)}\n`));
}

/** Writes at once, so that nothing is still queued when a program calls process.exit. */
export function writeAll(fd: number, bytes: Uint8Array): void {
  for (let written = 0; written < bytes.length;) {
    written += writeSync(fd, bytes, written);
  }
}
