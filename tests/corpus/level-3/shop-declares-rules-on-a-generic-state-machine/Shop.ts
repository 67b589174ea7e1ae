import { Machine } from './Machine';
import { Calendar } from './Calendar';

export type Signal = 'arrive' | 'done';

export class Shop {
  private since = 0;
  private wait = 0;
  private served = 0;
  private lost = 0;

  // copied straight from the table in the handout
  private fsm = new Machine<'idle' | 'busy' | 'full', Signal>('idle')
    .when('idle', 'arrive', 'busy', t => this.serve(t, t))
    .when('busy', 'arrive', 'full', t => { this.since = t; })
    .when('full', 'arrive', 'full', () => { this.lost++; })
    .when('full', 'done', 'busy', t => this.serve(this.since, t))
    .when('busy', 'done', 'idle');

  constructor(private calendar: Calendar<Signal>) {}

  react(signal: Signal, t: number): void {
    this.fsm.feed(signal, t);
  }

  private serve(since: number, t: number): void {
    this.served++;
    this.wait += t - since;
    this.calendar.book(t + 1, 'done');
  }

  result(): [number, number, number] {
    return [this.served ? this.wait / this.served : 0, this.served, this.lost];
  }
}
