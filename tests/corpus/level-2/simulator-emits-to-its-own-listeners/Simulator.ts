import { EventEmitter } from 'node:events';
import { Timeline } from './Timeline';
import { Barber } from './Barber';
import { Bench } from './Bench';

export class Simulator extends EventEmitter {
  #timeline = new Timeline<{ time: number; name: string }>();
  #barber = new Barber();
  #bench = new Bench();
  #lost = 0;

  constructor(arrivals: number[]) {
    super();
    arrivals.forEach((time) => this.#timeline.put({ time, name: 'arrive' }));

    this.on('arrive', (t: number) => {
      if (this.#barber.free) this.emit('serve', t, t);
      else this.emit(this.#bench.full ? 'leave' : 'wait', t);
    });
    this.on('serve', (since: number, t: number) => {
      this.#timeline.put({ time: this.#barber.cut(since, t), name: 'done' });
    });
    this.on('wait', (t: number) => this.#bench.sit(t));
    this.on('leave', () => this.#lost++);
    this.on('done', (t: number) => {
      this.#barber.rest();
      const since = this.#bench.stand();
      if (since !== undefined) this.emit('serve', since, t);
    });
  }

  run(): string {
    for (const { name, time } of this.#timeline.drain()) this.emit(name, time);
    return `${this.#barber.record()} ${this.#lost}`;
  }
}
