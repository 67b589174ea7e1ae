import { Event, Arrival, Completion } from './Event';
import { Desk } from './Desk';

/**
 * Arrivals are sorted once and completions are made in order anyway, so the
 * next event is at the front of one of two queues (like merge sort).
 */
export class Simulator {
  private arrivals: Arrival[];
  private completions: Completion[] = [];

  constructor(times: number[], private desk: Desk) {
    this.arrivals = times.map((t) => new Arrival(t));
    for (let i = 1; i < this.arrivals.length; i++) {
      const x = this.arrivals[i];
      let j = i - 1;
      for (; j >= 0 && this.arrivals[j].time > x.time; j--) this.arrivals[j + 1] = this.arrivals[j];
      this.arrivals[j + 1] = x;
    }
  }

  run(): void {
    while (this.arrivals.length > 0 || this.completions.length > 0) {
      const a = this.arrivals[0]?.time ?? Infinity;
      const c = this.completions[0]?.time ?? Infinity;
      const event: Event = a <= c ? this.arrivals.shift()! : this.completions.shift()!;
      const completion = event.applyTo(this.desk);
      if (completion) this.completions.push(completion);
    }
  }
}
