export class Diary {
  // everything that happens at one time goes on the same page
  private pages = new Map<number, Array<() => void>>();
  private today = 0;

  get now(): number { return this.today; }

  note(time: number, job: () => void): void {
    if (!this.pages.has(time)) this.pages.set(time, []);
    this.pages.get(time)!.push(job);
  }

  playOut(): void {
    while (this.pages.size > 0) {
      this.today = Math.min(...this.pages.keys());
      const jobs = this.pages.get(this.today)!;
      this.pages.delete(this.today);
      jobs.forEach((job) => job());
    }
  }
}
