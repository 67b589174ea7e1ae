/** Reusable for the later labs: subclasses say what an event does. */
export abstract class DiscreteEventSimulation<P> {
  private readonly agenda: { time: number; payload: P }[] = [];
  private sorted = true;

  public run(): void {
    while (this.agenda.length !== 0) {
      if (!this.sorted) {
        this.agenda.sort((x, y) => x.time - y.time);
        this.sorted = true;
      }
      const item = this.agenda.shift()!;
      this.handle(item.time, item.payload);
    }
  }

  protected enqueue(time: number, payload: P): void {
    this.agenda.push({ time, payload });
    this.sorted = false;
  }

  protected abstract handle(time: number, payload: P): void;
}
