/** The `fs` that a program gets: each operation in Node's three styles. The rest is refused. */
import { constants } from 'node:fs';
import type { Readable } from 'node:stream';
import { promisify } from 'node:util';
import { Path } from './Disk';
import { FileOperations, Options, Target } from './FileOperations';
import { standIn } from './forbidden';
import { StreamOptions } from './InputCursor';
import { outputStream } from './streams';

type Operation = (...args: any[]) => unknown;
type Operations = Record<string, Operation>;
type ReadStreamOptions = BufferEncoding | (StreamOptions & { fd?: number | { fd: number } });

/** What `read` allocates when it is given no buffer. */
const DEFAULT_BUFFER_BYTES = 16384;

export function createFileSystem(files: FileOperations): { fs: unknown; promises: unknown } {
  const stat = files.stat.bind(files);
  const writeFile = (target: Target, data: string): void => void files.write(target, data);
  const operations: Operations = {
    open: files.open.bind(files),
    readFile: files.readFile.bind(files),
    read: files.read.bind(files),
    readdir: files.readdir.bind(files),
    realpath: files.realpath.bind(files),
    write: files.write.bind(files),
    writev: (fd: number, parts: Buffer[]) => files.write(fd, Buffer.concat(parts)),
    stat,
    lstat: stat,
    fstat: stat,
    access: (name: Path) => void stat(name),
    close: () => undefined,
    writeFile,
    appendFile: writeFile,
  };

  const createReadStream = (target: Target, given: ReadStreamOptions = {}): Readable => {
    const options = typeof given === 'string' ? { encoding: given } : given;
    const fd = typeof options.fd === 'object' ? options.fd?.fd : options.fd;
    const stream = files.input(fd ?? target).stream(options);
    setImmediate(() => fd ?? ['open', 'ready'].forEach((event) => stream.emit(event)));
    return Object.assign(stream, { path: target });
  };
  const readInto = async (fd: number, ...args: any[]): Promise<object> => {
    const [buffer, ...range] = withBuffer(args);
    return { buffer, bytesRead: files.read(fd, buffer, ...range) };
  };
  const writeFrom = async (fd: number, buffer: Buffer, ...range: number[]): Promise<object> => ({
    buffer,
    bytesWritten: files.write(fd, buffer, ...range),
  });
  const fileHandle = (fd: number): object => ({
    fd,
    readFile: async (options?: Options) => files.readFile(fd, options),
    read: readInto.bind(null, fd),
    write: writeFrom.bind(null, fd),
    writeFile: async (data: string) => writeFile(fd, data),
    stat: async () => stat(fd),
    createReadStream: (options?: StreamOptions) => createReadStream(fd, options),
    readLines: () =>
      require('node:readline').createInterface({
        input: createReadStream(fd),
        crlfDelay: Infinity,
      }),
    close: async () => undefined,
  });

  const promises = standIn('fs.promises', {
    ...wrapAll(
      operations,
      (operation) =>
        async (target, ...rest) =>
          operation(target?.fd ?? target, ...rest),
    ),
    open: async (name: Path, flags?: string) => fileHandle(files.open(name, flags)),
    constants,
  });
  const later = wrapAll(operations, withCallback);
  const now = wrapAll(operations, (operation) => operation, 'Sync');
  const exists = (name: Path, done: Operation): unknown => setImmediate(done, files.exists(name));
  const read = (fd: number, ...args: any[]): unknown =>
    later.read(fd, ...withBuffer(args.slice(0, -1)), args.at(-1));
  const fs = standIn('fs', {
    ...later,
    ...now,
    read: Object.assign(read, { [promisify.custom]: readInto }),
    write: Object.assign(later.write, { [promisify.custom]: writeFrom }),
    exists: Object.assign(exists, { [promisify.custom]: async (name: Path) => files.exists(name) }),
    realpath: Object.assign(later.realpath, { native: later.realpath }),
    realpathSync: Object.assign(now.realpathSync, { native: now.realpathSync }),
    existsSync: (name: Path) => files.exists(name),
    createReadStream,
    createWriteStream: (target: Target, options?: { fd?: number }) =>
      outputStream(files.output(options?.fd ?? target)),
    constants,
    promises,
  });
  return { fs, promises };
}

/** `read` takes its buffer by itself, inside its options, or not at all. */
function withBuffer([first, ...rest]: any[]): [Buffer, ...any[]] {
  return ArrayBuffer.isView(first)
    ? [first as Buffer, ...rest]
    : [first?.buffer ?? Buffer.alloc(DEFAULT_BUFFER_BYTES), first ?? {}];
}

function wrapAll(
  operations: Operations,
  wrap: (operation: Operation) => Operation,
  suffix = '',
): Operations {
  return Object.fromEntries(
    Object.entries(operations).map(([name, operation]) => [name + suffix, wrap(operation)]),
  );
}

function withCallback(operation: Operation): Operation {
  return (...args) => {
    const callback = typeof args.at(-1) === 'function' ? args.pop() : () => undefined;
    try {
      // The third argument is the buffer that `read` and `write` hand back.
      setImmediate(callback, null, operation(...args), args[1]);
    } catch (error) {
      setImmediate(callback, error);
    }
  };
}
