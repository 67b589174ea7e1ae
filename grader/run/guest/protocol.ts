/** What the grader and a guest process say to each other. */

export interface Module {
  readonly code: string;
  readonly sourceMap: string;

  /** From what an import says to the path of the file that it means. */
  readonly imports: Readonly<Record<string, string>>;
}

export interface Program {
  readonly entry: string;
  readonly modules: Readonly<Record<string, Module>>;

  /** The name by which an instrumented program calls the recorder. */
  readonly recorder?: string;
}

export interface Input {
  readonly input: string;
  readonly asFile: boolean;
}

/** All that the guest is given, on its standard input. It can read no file of the lab's. */
export interface Job {
  readonly program: Program;
  readonly inputs: readonly Input[];
  readonly seconds: number;
  readonly memoryBytes: number;
  readonly outputBytes: number;
}

export type Limit = 'time' | 'idle' | 'output' | 'memory' | 'steps';

/** The guest sends one JSON line for each, on a channel out of a program's reach. */
export type NoticeKind =
  'started' | 'forbidden' | 'threw' | 'exceeded' | 'stdout' | 'stderr' | 'finished' | 'exiting';

export const NOTICE_CHANNEL = 3;
export const RECORD_CHANNEL = 4;

/** Where the program seems to lie. */
export const GUEST_FOLDER = '/submission';

/** Relative, as a student types it, so that joining it to the working folder works too. */
export const INPUT_FILE = 'input.txt';
