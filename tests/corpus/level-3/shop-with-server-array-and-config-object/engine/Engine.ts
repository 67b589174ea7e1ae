export class Engine<E extends { time: number }> {
  private pending: E[] = [];

  add(...events: E[]): this {
    this.pending = this.pending.concat(events).sort((a, b) => a.time - b.time);
    return this;
  }

  run(model: { react(event: E): E[] }): void {
    while (this.pending.length > 0) {
      const [first, ...rest] = this.pending;
      this.pending = rest;
      this.add(...model.react(first));
    }
  }
}
