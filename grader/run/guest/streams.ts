import { Console } from 'node:console';
import type { Writable } from 'node:stream';
import { InputCursor } from './InputCursor';
import { Output } from './Output';

/** Replaces the standard streams. The real ones are sockets, and would lead to the network. */
export function replaceStandardStreams(stdin: InputCursor, ...outputs: Output[]): void {
  defineLazily('stdin', () => Object.assign(stdin.stream(), { fd: 0 }));

  // Most programs only call console.log, and loading Node's streams would be a tenth of their run.
  const [stdout, stderr] = ['stdout', 'stderr'].map((name, i) => {
    const streamIfMade = defineLazily(name, () =>
      Object.assign(outputStream(outputs[i]), { fd: i + 1 }),
    );
    const write = (text: string): unknown => (streamIfMade() ?? outputs[i]).write(text);
    return { write } as Writable;
  });
  const ownConsole = new Console({ stdout, stderr, ignoreErrors: false, colorMode: false });
  globalThis.console = Object.assign(ownConsole, { Console });
}

export function outputStream(output: Output): Writable {
  const streams: typeof import('node:stream') = require('node:stream');
  return new streams.Writable({
    write: (chunk: Buffer, _encoding, done) => {
      output.write(chunk);
      done();
    },
  });
}

function defineLazily<T>(name: string, make: () => T): () => T | undefined {
  let stream: T | undefined;
  Object.defineProperty(process, name, { configurable: true, get: () => (stream ??= make()) });
  return () => stream;
}
