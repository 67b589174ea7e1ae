/** A process yields how long to sleep, or 'park' to sleep until it is woken. Idea from SimPy. */
export type Process = Generator<number | 'park', void, void>;

export class Environment {
  private wakeups: { at: number; process: Process }[] = [];
  private clock = 0;

  now(): number { return this.clock; }

  wake(process: Process, at: number = this.clock): void {
    const i = this.wakeups.findLastIndex((w) => w.at <= at);
    this.wakeups.splice(i + 1, 0, { at, process });
  }

  run(): void {
    while (this.wakeups.length > 0) {
      const { at, process } = this.wakeups.shift()!;
      this.clock = at;
      const step = process.next();
      if (!step.done && step.value !== 'park') this.wake(process, at + step.value);
    }
  }
}
