import { Customer } from './Customer';
import { Logger } from './Logger';

type Task = { time: number; action: () => void };

export class Simulator {
  private tasks: Task[] = [];
  private everyone: Customer[] = [];
  private atCounter?: Customer;
  private onChair?: Customer;

  constructor(private log: Logger) {}

  book(time: number): void {
    const c = new Customer(time);
    this.everyone.push(c);
    this.tasks.push({ time, action: () => this.enter(c, time) });
  }

  run(): void {
    for (;;) {
      const task = this.tasks.sort((a, b) => a.time - b.time).shift();
      if (!task) return;
      task.action();
    }
  }

  private enter(c: Customer, now: number): void {
    if (this.atCounter && this.onChair) {
      c.leave();
      this.log.log(now, 'leaves');
    } else if (this.atCounter) {
      this.onChair = c;
      c.startWaiting();
      this.log.log(now, 'waits');
    } else {
      this.serve(c, now);
    }
  }

  private serve(c: Customer, now: number): void {
    this.atCounter = c;
    c.beServed(now);
    this.log.log(now, 'served');
    this.tasks.push({
      time: now + 1,
      action: () => {
        const next = this.onChair;
        this.atCounter = this.onChair = undefined;
        if (next) this.serve(next, now + 1);
      },
    });
  }

  totals(): string {
    const served = this.everyone.filter((c) => c.wasServed());
    const sum = served.reduce((s, c) => s + c.getWait(), 0);
    return `${(sum / (served.length || 1)).toFixed(3)} ${served.length} ${this.everyone.length - served.length}`;
  }
}
