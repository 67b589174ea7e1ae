export class Engine {
  private jobs: { time: number; fn: (t: number) => void }[] = [];

  at(time: number, fn: (t: number) => void): void {
    this.jobs.push({ time, fn });
    this.jobs.sort((a, b) => a.time - b.time);
  }

  run(): void {
    while (this.jobs.length > 0) {
      const job = this.jobs.shift()!;
      job.fn(job.time);
    }
  }
}
