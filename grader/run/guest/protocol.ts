/** What the grader and a guest process say to each other. */

export interface Module {
  readonly source: string;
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

export interface Batch {
  readonly program: Program;
  readonly inputs: readonly Input[];
}

/** All that the guest is given, on its standard input. It can read no file of the lab's. */
export interface Job {
  /** One program, perhaps followed by its instrumented copy. */
  readonly batches: readonly Batch[];
  readonly seconds: number;
  readonly memoryBytes: number;
  readonly outputBytes: number;

  /** Whether the grader cannot measure this process, which must then report on itself. */
  readonly needsMeter: boolean;
}

export type Limit = 'time' | 'idle' | 'output' | 'memory' | 'steps';

/** The guest sends one JSON line for each, on a channel out of a program's reach. */
export type NoticeKind =
  | 'started'
  | 'forbidden'
  | 'threw'
  | 'exceeded'
  | 'stdout'
  | 'stderr'
  | 'finished'
  | 'exiting'
  | 'clean';

export const NOTICE_CHANNEL = 3;
export const RECORD_CHANNEL = 4;
