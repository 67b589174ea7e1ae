/** What a program did on one input: its steps, and what each depended on. */
import { ClassInfo, Routine, Site, SiteKind, Variable } from './sites';

/** A value that the program had. Within one run, the same value is always the same object. */
export interface Value {
  readonly type: 'primitive' | 'string' | 'object' | 'collection' | 'function';
  readonly text: string;
  readonly prototype: Value | null;

  /**
   * For an instance, its class and then the base classes, as far as they are the program's own. For
   * a class, itself and then its base classes.
   */
  classes: readonly ClassInfo[];
  firstSeen: Step | null;

  /** Its members, by key. */
  cells: Map<string, Cell> | null;

  /** The cells that have held it, some of which may hold something else by now. */
  heldIn: readonly Cell[];
}

/** One place that holds a value: a variable, a member, or all that is in a collection. */
export interface Cell {
  readonly object: Value | null;
  readonly field: Field;

  /** Whether it lies outside every class and lasts, as a variable at the top of a file does. */
  readonly isLoose: boolean;
  value: Value | null;
  writer: Step | null;

  /** Its latest read, as a list that all the steps which read the same can share. */
  lastRead: readonly [Read] | null;
}

/** The cells that play one part, over all objects and runs, such as `Server.busy`. */
export interface Field {
  name: string;
  readonly variable: Variable | null;

  /** Every write to its cells, except the one that gave each cell its first value. */
  readonly changes: Change[];
}

export interface Read {
  readonly cell: Cell;
  readonly value: Value | null;
  readonly writer: Step | null;
}

export interface Change {
  readonly step: Step;
  readonly cell: Cell;
  readonly after: Value | null;

  /** Whether it gave the cell its first value. */
  readonly isFirst: boolean;

  /** False where the cell stayed as it was. */
  readonly hadEffect: boolean;

  /** Whose the changed thing is: the member of a class, or else the variable, that leads to it. */
  readonly holder: Cell | null;
}

/** One call of a routine. */
export interface Frame {
  readonly routine: Routine;
  readonly self: Value | null;

  /** Its class or, for a free function, its caller's. Null for the main class and the top level. */
  readonly owner: ClassInfo | null;

  /** The class of the object that does this, through any static or free helpers. */
  readonly actor: ClassInfo | null;
}

/** One time that the program passed a site. */
export interface Step {
  readonly index: number;
  readonly site: Site;
  readonly frame: Frame;
  readonly value: Value;

  /** The steps whose values went into this one's. */
  inputs: readonly Step[];
  reads: readonly Read[];

  /** The test in the same frame that led here. */
  readonly guard: Step | null;

  /** The step of another frame that called or resumed this one. */
  readonly caller: Step | null;

  /** For a call, its arguments. */
  args: readonly Step[];

  /** Which turn of the event loop it falls in: 0 before the loop, and -1 after it. */
  turn: number;

  /** For a step that can go several ways, as a test can, how often its site went this way. */
  arm: Tally | null;
}

/** How often something happened. */
export interface Tally {
  /** One for each run. */
  readonly counts: number[];

  /** Undefined until `Signatures` has been asked for it. */
  signature?: readonly number[] | null;
}

export interface Print {
  readonly step: Step | null;
  readonly text: string;
}

export interface Run {
  readonly steps: readonly Step[];
  readonly values: readonly Value[];
  readonly changes: readonly Change[];
  readonly prints: readonly Print[];

  /** Steps that hand a value to a promise, which the record cannot follow. */
  readonly promised: readonly Step[];

  /** By the id of a site, how many steps it took. */
  readonly timesRun: Int32Array;

  /** The steps at sites of one kind, in order. It saves a search through all the steps. */
  stepsOf(kind: SiteKind): readonly Step[];
}

export function isObject({ type }: Value): boolean {
  return type === 'object' || type === 'collection';
}

/** The step, the step that called its frame, and so on outwards. */
export function stackOf(step: Step | null): Step[] {
  const stack: Step[] = [];
  for (let each = step; each !== null; each = each.caller) {
    stack.push(each);
  }
  return stack;
}
