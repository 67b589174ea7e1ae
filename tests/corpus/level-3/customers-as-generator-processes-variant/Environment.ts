/** A process yields the time at which it wants to go on (idea from SimPy). */
export type Process = Generator<number, void, void>;

export class Environment {
  private wakeUps: { time: number; routine: Process }[] = [];

  spawn(routine: Process, time: number): void {
    this.wakeUps.push({ time, routine });
  }

  run(): void {
    while (this.wakeUps.length > 0) {
      this.wakeUps.sort((a, b) => a.time - b.time);
      const { routine } = this.wakeUps.shift()!;
      const step = routine.next();
      if (!step.done) {
        this.spawn(routine, step.value);
      }
    }
  }
}
