import { Statistics } from './Statistics';
import { Scheduler } from './Scheduler';

export class Server {
  private idle = true;
  private waiter = NaN;
  constructor(private sch: Scheduler, private stats: Statistics) {}
  onArrive(t: number): void {
    if (this.idle) this.work(t, 0);
    else if (Number.isNaN(this.waiter)) this.waiter = t;
    else this.stats.lost++;
  }
  private work(t: number, w: number): void {
    this.idle = false;
    this.stats.served++;
    this.stats.waited += w;
    if (w > this.stats.longest) this.stats.longest = w;
    this.sch.post(t + 1, end => this.onDone(end));
  }
  private onDone(t: number): void {
    this.idle = true;
    if (!Number.isNaN(this.waiter)) { this.work(t, t - this.waiter); this.waiter = NaN; }
  }
}
