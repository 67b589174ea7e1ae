/** A process yields the time at which it wants to go on. */
export type Process = Generator<number, void, void>;

export class Environment {
  private readonly events: { time: number; process: Process }[] = [];

  start(time: number, process: Process): void {
    this.events.push({ time, process });
  }

  run(): void {
    while (this.events.length > 0) {
      const { process } = this.getNextEarliestEvent();
      const step = process.next();
      if (!step.done) {
        this.start(step.value, process);
      }
    }
  }

  private getNextEarliestEvent(): { time: number; process: Process } {
    let earliest = 0;
    for (let i = 1; i < this.events.length; i++) {
      if (this.events[i].time < this.events[earliest].time) {
        earliest = i;
      }
    }
    return this.events.splice(earliest, 1)[0];
  }
}
