import type { Readable } from 'node:stream';

export interface StreamOptions {
  readonly encoding?: BufferEncoding;
  readonly start?: number;
  readonly end?: number;
  readonly highWaterMark?: number;
}

/** As for a real file's stream. */
const CHUNK_BYTES = 64 * 1024;

/** One open copy of a file, which remembers how far it has been read. */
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
  public stream(options: StreamOptions = {}): Readable {
    const { encoding, start, end = Infinity, highWaterMark = CHUNK_BYTES } = options;
    const streams: typeof import('node:stream') = require('node:stream');
    let bytesRead = 0;
    const readChunk = (): void => {
      const left = end + 1 - (start ?? 0) - bytesRead;
      const position = start === undefined ? undefined : start + bytesRead;
      const chunk = this.take(Math.min(highWaterMark, left), position);
      bytesRead += chunk.length;
      Object.assign(stream, { bytesRead }).push(chunk.length > 0 ? chunk : null);
    };
    const stream = new streams.Readable({
      encoding,
      highWaterMark,
      read: () => setImmediate(readChunk),
    });
    return Object.assign(stream, { close: () => stream.destroy() });
  }
}
