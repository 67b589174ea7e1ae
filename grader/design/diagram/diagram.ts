/** A program's classes as its run showed them. It is plain JSON, and empty lists are left out. */
export interface Diagram {
  /** The main class comes first. */
  readonly boxes: readonly Box[];
  readonly arrows: readonly Arrow[];

  /** How many of the weakest arrows there was no room for. Absent if there was room for all. */
  readonly arrowsLeftOut?: number;
}

/** A list that was cut short ends with the number of names that it leaves out. */
export type Names = readonly (string | number)[];

export interface Box {
  readonly name: string;

  /**
   * 'variables' holds those outside every class. 'provided' stands for all the lab's own classes,
   * and 'folded' for the least used ones of a large program.
   */
  readonly kind: 'main' | 'class' | 'variables' | 'provided' | 'folded';

  /** Its fields, as `count`, `owner: Person` or `accounts: [Account]`; or the classes in it. */
  readonly holds?: Names;

  /** The routines that look at the state and choose an outcome. */
  readonly decides?: Names;
  readonly runsLoop?: true;
  readonly flags?: readonly Flag[];
}

/** All that one box does to another, or else that it extends it. */
export interface Arrow {
  /** Positions in `boxes`. */
  readonly from: number;
  readonly to: number;

  /** The strongest thing that it does. 'makes' only joins a box that would stand alone. */
  readonly kind: 'tells' | 'asks' | 'makes' | 'extends';

  /** Methods that change something, print, or give no answer. */
  readonly tells?: Names;

  /** Methods that only answer, and fields that are read. */
  readonly asks?: Names;

  /** Fields that are changed directly. */
  readonly writes?: Names;

  /** The base classes, where the box that is extended stands for several. */
  readonly extends?: Names;
  readonly flags?: readonly Flag[];
}

/** The findings of one rule on one box or arrow. */
export interface Flag {
  readonly rule: string;

  /** The level that they stand in the way of, or null for advice. */
  readonly blocks: number | null;

  /** The line of the first. */
  readonly line: number;
  readonly count: number;
}
