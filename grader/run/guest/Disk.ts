import path from 'node:path';
import { fileURLToPath } from 'node:url';
import { Program } from './protocol';

export type Path = string | Buffer | URL;

/** Laid out as a student's project is, so that a path built from `__dirname` leads the same way. */
export const WORKING_FOLDER = path.resolve('/lab');
export const PROGRAM_FOLDER = path.join(WORKING_FOLDER, 'starter');
export const INPUT_FILE = 'testdata/input.txt';

const STDIN_PATHS = ['/dev/stdin', '/dev/fd/0', '/proc/self/fd/0'];

/** All the files that a program can see: its own, its input, and standard input by its names. */
export class Disk {
  private readonly files = new Map<string, Buffer | string>();

  public constructor({ modules }: Program, stdin: Buffer, inputFile: Buffer | null) {
    STDIN_PATHS.forEach((name) => this.files.set(Disk.resolve(name), stdin));
    Object.entries(modules).forEach(([name, { source }]) =>
      this.files.set(path.join(PROGRAM_FOLDER, name), source),
    );
    if (inputFile !== null) {
      this.files.set(Disk.resolve(INPUT_FILE), inputFile);
    }
  }

  public static resolve(name: Path): string {
    return path.resolve(WORKING_FOLDER, name instanceof URL ? fileURLToPath(name) : String(name));
  }

  public read(name: Path): Buffer | undefined {
    const contents = this.files.get(Disk.resolve(name));
    return contents === undefined ? undefined : Buffer.from(contents);
  }

  /** Undefined for anything but a folder of the project. */
  public list(name: Path): string[] | undefined {
    const folder = Disk.resolve(name) + path.sep;
    const names = [...this.files.keys()]
      .filter((file) => file.startsWith(folder) && folder.startsWith(WORKING_FOLDER))
      .map((file) => file.slice(folder.length).split(path.sep)[0]);
    return names.length === 0 ? undefined : [...new Set(names)].sort();
  }

  public has(name: Path): boolean {
    return this.files.has(Disk.resolve(name)) || this.list(name) !== undefined;
  }
}
