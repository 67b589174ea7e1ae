/**
 * The `fs` that a program gets: it holds the input and the output, and is
 * backed by no disk. Every other path and function is refused.
 */
import { constants } from 'node:fs';
import path from 'node:path';
import type { Readable } from 'node:stream';
import { refuse, standIn } from './forbidden';
import { InputCursor } from './InputCursor';
import { Output } from './Output';
import { INPUT_FILE } from './protocol';
import { outputStream } from './streams';

type Target = string | number;
type Options = BufferEncoding | { encoding?: BufferEncoding; fd?: number } | null;
type Range = { offset?: number; length?: number; position?: number | bigint | null };
type Operation = (...args: any[]) => unknown;

const STDIN_PATHS = ['/dev/stdin', '/dev/fd/0', '/proc/self/fd/0'];
const OUTPUTS = new Map<Target, number>([
  [1, 1],
  ['/dev/stdout', 1],
  [2, 2],
  ['/dev/stderr', 2],
]);

/** Well clear of the descriptors that really are open. */
const FIRST_DESCRIPTOR = 100;

export function createFileSystem(
  stdin: InputCursor,
  inputFile: Buffer | null,
  outputs: readonly Output[],
): {
  fs: unknown;
  promises: unknown;
} {
  const descriptors = new Map<Target, InputCursor>([[0, stdin]]);

  const find = (target: Target): InputCursor | undefined => {
    if (inputFile !== null && path.resolve(String(target)) === path.resolve(INPUT_FILE)) {
      return new InputCursor(inputFile);
    }
    return STDIN_PATHS.includes(target as string) ? stdin : descriptors.get(target);
  };
  const input = (target: Target): InputCursor =>
    find(target) ?? (target === undefined ? noFileArgument() : refuse(`Reading ${String(target)}`));

  const output = (target: Target): Output =>
    outputs[(OUTPUTS.get(target) ?? refuse(`Writing to ${String(target)}`)) - 1];
  const write = (target: Target, data: string | Buffer, offset = 0, length = Infinity): number => {
    const part = typeof data === 'string' ? data : data.subarray(offset, offset + length);
    output(target).write(part);
    return Buffer.byteLength(part);
  };

  const open = (target: Target, flags: string | number = 'r'): number => {
    if (OUTPUTS.has(target)) {
      return OUTPUTS.get(target)!;
    }
    if (flags !== 'r' && flags !== 'rs' && flags !== constants.O_RDONLY) {
      refuse(`Writing to ${String(target)}`);
    }
    const fd = FIRST_DESCRIPTOR + descriptors.size;
    descriptors.set(fd, input(target));
    return fd;
  };

  const readFile = (target: Target, options?: Options): Buffer | string => {
    const bytes = input(target).take();
    const encoding = encodingOf(options);
    return encoding ? bytes.toString(encoding) : bytes;
  };

  const read = (fd: number, into: Uint8Array, from?: Range | number, ...rest: number[]): number => {
    const range: Range =
      typeof from === 'object'
        ? (from ?? {})
        : { offset: from, length: rest[0], position: rest[1] };
    const offset = range.offset ?? 0;
    const position = Number(range.position ?? -1);
    const length = range.length ?? into.byteLength - offset;
    return input(fd)
      .take(length, position < 0 ? undefined : position)
      .copy(into, offset);
  };

  const stat = (target: Target): object => ({
    size: input(target).size(),
    isFile: () => true,
    isDirectory: () => false,
    isFIFO: () => false,
    isSocket: () => false,
    isCharacterDevice: () => false,
    isSymbolicLink: () => false,
  });

  const createReadStream = (target: Target, options?: Options): Readable => {
    const stream = input(descriptorIn(options) ?? target).stream(encodingOf(options));
    return Object.assign(stream, { close: () => stream.destroy() });
  };

  const operations: Record<string, Operation> = {
    open,
    readFile,
    read,
    stat,
    lstat: stat,
    fstat: stat,
    access: (target: Target) => void input(target),
    realpath: (target: Target) => input(target) && target,
    close: () => undefined,
    write,
    writeFile: (target: Target, data: string) => void write(target, data),
    appendFile: (target: Target, data: string) => void write(target, data),
  };

  const fileHandle = (fd: number): object => ({
    fd,
    readFile: async (options?: Options) => readFile(fd, options),
    read: async (buffer: Uint8Array, ...rest: number[]) => ({
      buffer,
      bytesRead: read(fd, buffer, ...rest),
    }),
    stat: async () => stat(fd),
    createReadStream: (options?: Options) => createReadStream(fd, options),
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
        async (...args) =>
          operation(...args),
    ),
    open: async (target: Target, flags?: string) => fileHandle(open(target, flags)),
    constants,
  });
  const fs = standIn('fs', {
    ...wrapAll(operations, withCallback),
    ...wrapAll(operations, (operation) => operation, 'Sync'),
    existsSync: (target: Target) => find(target) !== undefined,
    createReadStream,
    createWriteStream: (target: Target, options?: Options) =>
      outputStream(output(descriptorIn(options) ?? target)),
    constants,
    promises,
  });
  return { fs, promises };
}

function noFileArgument(): never {
  throw new TypeError(
    'There is no file argument in this case. When process.argv[2] is ' +
      "undefined, read standard input: readFileSync(0, 'utf8').",
  );
}

function encodingOf(options?: Options): BufferEncoding | undefined {
  return typeof options === 'string' ? options : options?.encoding;
}

function descriptorIn(options?: Options): number | undefined {
  return typeof options === 'string' ? undefined : options?.fd;
}

function wrapAll(
  operations: Record<string, Operation>,
  wrap: (operation: Operation) => Operation,
  suffix = '',
): Record<string, Operation> {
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
