import { PriorityQueue } from './util/PriorityQueue';

interface Job { at: number; seq: number; action: () => void }

export class Scheduler {
  private jobs = new PriorityQueue<Job>((a, b) => (a.at === b.at ? a.seq < b.seq : a.at < b.at));
  private seq = 0;
  private time = 0;

  get now(): number {
    return this.time;
  }

  at(at: number, action: () => void): void {
    this.jobs.push({ at, seq: this.seq++, action });
  }

  after(delay: number, action: () => void): void {
    this.at(this.time + delay, action);
  }

  drain(): void {
    while (this.jobs.length) {
      const job = this.jobs.pop();
      this.time = job.at;
      job.action();
    }
  }
}
