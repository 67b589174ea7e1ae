/** The part that every simulation has in common. */
export abstract class Loop<E extends { readonly time: number }> {
  private readonly queue: E[] = [];

  protected enqueue(e: E): void {
    this.queue.push(e);
    this.queue.sort((a, b) => a.time - b.time);
  }

  protected abstract dispatch(e: E): void;

  private hasNext(): boolean { return this.queue.length > 0; }

  run(): void {
    while (this.hasNext()) this.dispatch(this.queue.shift()!);
  }
}
