/** A process yields a delay to sleep, or null to sleep until somebody resumes it. */
export type Process = Generator<number | null, void, void>;

// Same idea as SimPy, which we used in a maths module.
export class Environment {
  private clock = 0;
  private readonly sleeping: Array<[number, Process]> = [];

  now(): number {
    return this.clock;
  }

  resume(process: Process, delay = 0): void {
    const due = this.clock + delay;
    const index = this.sleeping.findIndex(([t]) => t > due);
    if (index === -1) this.sleeping.push([due, process]);
    else this.sleeping.splice(index, 0, [due, process]);
  }

  run(): void {
    while (this.sleeping.length > 0) {
      const [time, process] = this.sleeping.shift()!;
      this.clock = time;
      const step = process.next();
      if (!step.done && step.value !== null) {
        this.resume(process, step.value);
      }
    }
  }
}
