export enum Signal { Arrival, Completion }

export class Calendar {
  private readonly slots = new Map<number, Signal[]>();
  private readonly handlers = new Map<Signal, (time: number) => void>();

  register(signal: Signal, handler: (time: number) => void): void {
    this.handlers.set(signal, handler);
  }

  post(time: number, signal: Signal): void {
    if (!this.slots.has(time)) this.slots.set(time, []);
    this.slots.get(time)!.push(signal);
  }

  runAll(): void {
    while (this.slots.size > 0) {
      const time = Math.min(...this.slots.keys());
      const signals = this.slots.get(time)!;
      this.slots.delete(time);
      signals.forEach((s) => this.handlers.get(s)?.(time));
    }
  }
}
