import type { Readable } from 'node:stream';

/** One open copy of the input, which remembers how far it has been read. */
export class InputCursor {
  private offset = 0;

  public constructor(private readonly bytes: Buffer) {}

  public size(): number {
    return this.bytes.length;
  }

  /** Reads on from the last read or, like a file, from a position without moving on. */
  public take(length = Infinity, position?: number): Buffer {
    const start = position ?? this.offset;
    const chunk = Buffer.from(this.bytes.subarray(start, start + length));
    if (position === undefined) {
      this.offset += chunk.length;
    }
    return chunk;
  }

  /** Data and the end come in later turns of the event loop, as they do from a real file. */
  public stream(encoding?: BufferEncoding): Readable {
    const streams: typeof import('node:stream') = require('node:stream');
    const stream: Readable = new streams.Readable({
      encoding,
      read: () =>
        setImmediate(() => {
          const chunk = this.take();
          stream.push(chunk.length > 0 ? chunk : null);
        }),
    });
    return stream;
  }
}
