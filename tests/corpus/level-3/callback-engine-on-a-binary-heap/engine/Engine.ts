import { PriorityQueue } from './PriorityQueue';

type Task = { at: number; seq: number; fn: () => void };

/** Like setTimeout, but with pretend time. Knows nothing about shops. */
export default class Engine {
  private readonly tasks = new PriorityQueue<Task>((a, b) => a.at - b.at || a.seq - b.seq);
  private seq = 0;
  private time = 0;

  get now(): number {
    return this.time;
  }

  after(delay: number, fn: () => void): void {
    this.tasks.add({ at: this.time + delay, seq: this.seq++, fn });
  }

  run(): void {
    for (;;) {
      const task = this.tasks.poll();
      if (!task) break;
      this.time = task.at;
      task.fn();
    }
  }
}
