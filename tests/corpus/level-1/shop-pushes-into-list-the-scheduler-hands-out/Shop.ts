import { Event } from './Event';
import { Scheduler } from './Scheduler';

export class Shop {
  private inShop: number[] = []; // arrival times, first one is at the counter
  private totalWait = 0;
  private served = 0;
  private lost = 0;

  constructor(private readonly scheduler: Scheduler) {}

  handle(e: Event): void {
    if (e.getType() === 'done') {
      this.inShop.shift();
      if (this.inShop.length > 0) this.serveFront(e.getTime());
    } else if (this.inShop.length === 2) {
      this.lost++;
    } else {
      this.inShop.push(e.getTime());
      if (this.inShop.length === 1) this.serveFront(e.getTime());
    }
  }

  private serveFront(now: number): void {
    this.served++;
    this.totalWait += now - this.inShop[0];
    const list = this.scheduler.getPending();
    list.push(new Event(now + 1.0, 'done'));
  }

  report(): string {
    const avg = this.served ? this.totalWait / this.served : 0;
    return avg.toFixed(3) + ' ' + this.served + ' ' + this.lost;
  }
}
