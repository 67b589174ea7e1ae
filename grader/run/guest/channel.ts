import { writeSync } from 'node:fs';
import { NOTICE_CHANNEL, NoticeKind } from './protocol';

// Taken before the program runs, because it can replace any of them.
const { stringify } = JSON;
const { byteLength } = Buffer;
const { defineProperty, setPrototypeOf } = Object;
const encode = TextEncoder.prototype.encode.bind(new TextEncoder());

export function notify(kind: NoticeKind, text: unknown = ''): void {
  const line = `["${kind}",${stringify(typeof text === 'string' ? text : '')}]\n`;
  const length = byteLength(line);
  writeAll(NOTICE_CHANNEL, detached(encode(line), length), length);
}

/** Cuts an array off from its prototype, where a getter of the program's could get hold of it. */
export function detached<T extends NodeJS.TypedArray>(array: T, bytes: number): T {
  return defineProperty(setPrototypeOf(array, null), 'byteLength', { value: bytes });
}

/** Writes at once, so that nothing is still queued when the process ends. */
export function writeAll(fd: number, array: NodeJS.TypedArray, bytes: number): void {
  for (let written = 0; written < bytes;) {
    written += writeSync(fd, array, written, bytes - written);
  }
}
