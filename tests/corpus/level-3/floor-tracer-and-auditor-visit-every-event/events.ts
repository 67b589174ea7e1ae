export interface Visitor {
  arrived?(e: Arrived): void;
  started?(e: Started): void;
  left?(e: Left): void;
  finished?(e: Finished): void;
}

export abstract class Occurrence {
  constructor(readonly time: number) {}
  abstract accept(v: Visitor): void;
}

export class Arrived extends Occurrence {
  accept(v: Visitor) { v.arrived?.(this); }
}

export class Started extends Occurrence {
  constructor(time: number, readonly since: number) { super(time); }
  accept(v: Visitor) { v.started?.(this); }
}

export class Left extends Occurrence {
  accept(v: Visitor) { v.left?.(this); }
}

export class Finished extends Occurrence {
  accept(v: Visitor) { v.finished?.(this); }
}
