/** A process yields the time at which it wants to go on. */
export type Process = Generator<number, void>;

export class Kernel {
  private readonly sleepers: { time: number; process: Process }[] = [];

  public wakeAt(time: number, process: Process): void {
    this.sleepers.push({ time, process });
    this.sleepers.sort((a, b) => a.time - b.time);
  }

  public run(): void {
    while (this.sleepers.length > 0) {
      const { process } = this.sleepers.shift()!;
      const { done, value } = process.next();
      if (!done) {
        this.wakeAt(value, process);
      }
    }
  }
}
