import type { Writable } from 'node:stream';
import { InputCursor } from './InputCursor';
import { writeAll } from './protocol';

/** Replaces the standard streams. The real ones are sockets, and would lead to the network. */
export function replaceStandardStreams(stdin: InputCursor): void {
  defineLazily('stdin', () => Object.assign(stdin.stream(), { fd: 0 }));
  defineLazily('stdout', () => outputStream(1));
  defineLazily('stderr', () => outputStream(2));
}

export function outputStream(fd: number): Writable {
  const streams: typeof import('node:stream') = require('node:stream');
  const stream = new streams.Writable({
    write: (chunk: Buffer, _encoding, done) => {
      writeAll(fd, chunk);
      done();
    },
  });
  return Object.assign(stream, { fd });
}

function defineLazily(name: string, make: () => object): void {
  let stream: object | undefined;
  Object.defineProperty(process, name, { configurable: true, get: () => (stream ??= make()) });
}
