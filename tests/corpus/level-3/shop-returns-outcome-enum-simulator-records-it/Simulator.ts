import { Outcome } from './Outcome';
import { Customer } from './Customer';
import { Shop } from './Shop';
import { Results } from './Results';

export class Simulator {
  private events: { time: number; done: boolean }[] = [];
  private shop = new Shop();
  private results = new Results();
  private ids = 0;
  constructor(times: number[]) { for (const time of times) { this.events.push({ time, done: false }); } }
  run(): Results {
    while (this.events.length > 0) {
      this.events.sort((a, b) => a.time - b.time);
      const { time, done } = this.events.shift()!;
      if (done) {
        const started = this.shop.complete();
        if (started) { this.started(started, time); }
      } else {
        const c = new Customer(++this.ids, time);
        const outcome = this.shop.admit(c);
        console.error(time, c.id, Outcome[outcome]);
        if (outcome === Outcome.SERVED) { this.started(c, time); }
        else if (outcome === Outcome.LEAVES) { this.results.recordLost(); }
      }
    }
    return this.results;
  }
  private started(c: Customer, t: number): void {
    this.results.recordServed(t - c.arrival);
    this.events.push({ time: t + 1, done: true });
  }
}
