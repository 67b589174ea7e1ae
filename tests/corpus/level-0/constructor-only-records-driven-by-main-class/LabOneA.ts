import * as fs from 'node:fs';
import { Customer } from './Customer';
import { Event } from './Event';
import { Server } from './Server';
import { Statistics } from './Statistics';

class LabOneA {
  // everything is private now
  private static events: Event[] = [];
  private static server = new Server();
  private static stats = new Statistics();
  private static lastId = 0;

  public static main(args: string[]): void {
    const text = fs.readFileSync(args.length > 0 ? args[0] : 0).toString();
    for (const word of text.split(/\s+/)) {
      if (word !== '') this.events.push(new Event(parseFloat(word), 'arrive'));
    }
    while (this.events.length !== 0) {
      this.events.sort((a, b) => a.time - b.time);
      const e = this.events.shift() as Event;
      if (e.kind === 'arrive') this.arrive(e.time);
      else this.done(e.time);
    }
    const s = this.stats;
    console.log((s.wait / s.served).toFixed(3) + ' ' + s.served + ' ' + s.lost);
  }

  private static arrive(time: number): void {
    const c = new Customer(++this.lastId, time);
    console.log(time.toFixed(3), c.id, 'arrives');
    if (!this.server.serving) {
      this.serve(c, time);
    } else if (!this.server.waiting) {
      this.server.waiting = c;
    } else {
      this.stats.lost++;
    }
  }

  private static done(time: number): void {
    const next = this.server.waiting;
    this.server.serving = undefined;
    this.server.waiting = undefined;
    if (next) this.serve(next, time);
  }

  private static serve(c: Customer, time: number): void {
    this.server.serving = c;
    this.stats.served++;
    this.stats.wait += time - c.arrivedAt;
    this.events.push(new Event(time + 1.0, 'done'));
  }
}

LabOneA.main(process.argv.slice(2));
