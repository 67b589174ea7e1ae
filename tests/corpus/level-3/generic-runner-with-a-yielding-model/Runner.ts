export interface Timed {
  readonly time: number;
}

export interface Model<E extends Timed> {
  react(event: E): Iterable<E>;
}

/** Would work for any discrete-event model, not just this lab. */
export class Runner<E extends Timed> {
  private pending: E[] = [];

  constructor(private readonly model: Model<E>, private readonly spy?: (event: E) => void) {}

  run(initial: Iterable<E>): void {
    this.pending = [...initial];
    for (const event of this.inOrder()) {
      this.spy?.(event);
      for (const consequence of this.model.react(event)) {
        this.pending.push(consequence);
      }
    }
  }

  private *inOrder(): Generator<E> {
    while (this.pending.length > 0) {
      const [first, ...others] = this.pending.toSorted((a, b) => a.time - b.time);
      this.pending = others;
      yield first;
    }
  }
}
