import type { Counter } from "./Counter";
import type { Tally } from "./Tally";

/** Something that happens, and returns whatever happens because of it. */
export interface Step {
  readonly when: number;
  fire(counter: Counter, tally: Tally): Step[];
}

export class Enter implements Step {
  constructor(readonly when: number) {}
  fire(counter: Counter): Step[] {
    return counter.admit(this.when);
  }
}

export class Begin implements Step {
  constructor(readonly when: number, private readonly since: number) {}
  fire(_counter: Counter, tally: Tally): Step[] {
    tally.countServed(this.when - this.since);
    return [new Finish(this.when + 1)];
  }
}

export class Finish implements Step {
  constructor(readonly when: number) {}
  fire(counter: Counter): Step[] {
    return counter.release(this.when);
  }
}

export class GiveUp implements Step {
  constructor(readonly when: number) {}
  fire(_counter: Counter, tally: Tally): Step[] {
    tally.countLost();
    return [];
  }
}
