type Job = (now: number) => void;

export class Diary {
  private readonly pages = new Map<number, Job>();

  public book(time: number, job: Job): void {
    this.pages.set(time, job);
  }

  public workThrough(): void {
    for (const [time, job] of this) {
      job(time);
    }
  }

  public *[Symbol.iterator](): Generator<[number, Job]> {
    while (this.pages.size > 0) {
      const time = Math.min(...this.pages.keys());
      const job = this.pages.get(time)!;
      this.pages.delete(time);
      yield [time, job];
    }
  }
}
