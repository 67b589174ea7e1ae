import { Counter } from "./Counter";
import { Step } from "./Steps";
import { Tally } from "./Tally";

class Link {
  constructor(readonly step: Step, private next: Link | null) {}

  /** Puts the step in its place and returns the new head. */
  with(step: Step): Link {
    if (step.when < this.step.when) return new Link(step, this);
    this.next = this.next ? this.next.with(step) : new Link(step, null);
    return this;
  }

  rest(): Link | null {
    return this.next;
  }
}

export class Chain {
  private head: Link | null = null;

  insert(step: Step): void {
    this.head = this.head ? this.head.with(step) : new Link(step, null);
  }

  unwind(counter: Counter, tally: Tally): void {
    while (this.head !== null) {
      const step = this.head.step;
      this.head = this.head.rest();
      for (const followUp of step.fire(counter, tally)) this.insert(followUp);
    }
  }
}
