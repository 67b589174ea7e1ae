/**
 * What a program can do with files, as Node's synchronous functions would. No disk is behind it.
 */
import { constants } from 'node:fs';
import { Disk, Path } from './Disk';
import { refuse } from './forbidden';
import { InputCursor } from './InputCursor';
import { Output } from './Output';

export type Target = Path | number;
export type Options = BufferEncoding | { encoding?: BufferEncoding } | null;
type Range = { offset?: number; length?: number; position?: number | bigint | null };

const OUTPUTS = new Map<unknown, number>([
  [1, 1],
  ['/dev/stdout', 1],
  ['/dev/fd/1', 1],
  [2, 2],
  ['/dev/stderr', 2],
  ['/dev/fd/2', 2],
]);
const READING_FLAGS: readonly unknown[] = ['r', 'rs', 'sr', constants.O_RDONLY];

/** Well clear of the descriptors that really are open. */
const FIRST_DESCRIPTOR = 100;

export class FileOperations {
  private readonly descriptors = new Map<number, InputCursor>();

  public constructor(
    private readonly disk: Disk,
    stdin: InputCursor,
    private readonly outputs: readonly Output[],
  ) {
    this.descriptors.set(0, stdin);
  }

  /** A path opens the file anew. That goes for /dev/stdin too, as in a shell with `<`. */
  public input(target: Target | undefined): InputCursor {
    if (target === undefined) {
      throw new TypeError(
        'There is no file argument in this case. When process.argv[2] is ' +
          "undefined, read standard input: readFileSync(0, 'utf8').",
      );
    }
    return typeof target === 'number'
      ? (this.descriptors.get(target) ?? refuse(`Reading ${target}`, 'EBADF'))
      : new InputCursor(this.disk.read(target) ?? refuse(`Reading ${String(target)}`, 'ENOENT'));
  }

  public output(target: Target): Output {
    return this.outputs[(OUTPUTS.get(target) ?? refuse(`Writing to ${String(target)}`)) - 1];
  }

  public exists(name: Path | undefined): boolean {
    return name !== undefined && this.disk.has(name);
  }

  public open(name: Path, flags: string | number = 'r'): number {
    if (OUTPUTS.has(name)) {
      return OUTPUTS.get(name)!;
    }
    if (!READING_FLAGS.includes(flags)) {
      refuse(`Writing to ${String(name)}`);
    }
    const fd = FIRST_DESCRIPTOR + this.descriptors.size;
    this.descriptors.set(fd, this.input(name));
    return fd;
  }

  public readFile(target: Target, options?: Options): Buffer | string {
    const bytes = this.input(target).take();
    const encoding = typeof options === 'string' ? options : options?.encoding;
    return encoding ? bytes.toString(encoding) : bytes;
  }

  public read(
    fd: number,
    into: NodeJS.ArrayBufferView,
    from?: Range | number,
    ...rest: number[]
  ): number {
    const range: Range =
      typeof from === 'object'
        ? (from ?? {})
        : { offset: from, length: rest[0], position: rest[1] };
    const offset = range.offset ?? 0;
    const position = Number(range.position ?? -1);
    return this.input(fd)
      .take(range.length ?? into.byteLength - offset, position < 0 ? undefined : position)
      .copy(new Uint8Array(into.buffer, into.byteOffset, into.byteLength), offset);
  }

  public readdir(name: Path): string[] {
    return this.disk.list(name) ?? refuse(`Listing ${String(name)}`, 'ENOENT');
  }

  public realpath(name: Path): string {
    this.stat(name);
    return Disk.resolve(name);
  }

  public stat(target: Target, options?: { throwIfNoEntry?: boolean }): object | undefined {
    const isPath = typeof target !== 'number' && target !== undefined;
    if (isPath && options?.throwIfNoEntry === false && !this.disk.has(target)) {
      return undefined;
    }
    const isFolder = isPath && this.disk.list(target) !== undefined;
    const never = (): boolean => false;
    return {
      size: isFolder || OUTPUTS.has(target) ? 0 : this.input(target).size(),
      isFile: () => !isFolder,
      isDirectory: () => isFolder,
      isFIFO: never,
      isSocket: never,
      isBlockDevice: never,
      isCharacterDevice: never,
      isSymbolicLink: never,
    };
  }

  public write(
    target: Target,
    data: string | Uint8Array,
    from?: Range | number,
    length?: number,
  ): number {
    const range: Range = typeof from === 'object' ? (from ?? {}) : { offset: from, length };
    const start = range.offset ?? 0;
    const part =
      typeof data === 'string' ? data : data.subarray(start, start + (range.length ?? Infinity));
    this.output(target).write(part);
    return Buffer.byteLength(part);
  }
}
