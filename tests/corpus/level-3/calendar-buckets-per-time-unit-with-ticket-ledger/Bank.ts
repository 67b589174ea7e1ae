import { Event } from './Event';
import { NoMoreEvents, CalendarQueue } from './CalendarQueue';
import { Ledger } from './Ledger';
import { Teller } from './Teller';

export class Bank {
  private queue = new CalendarQueue();
  private ledger = new Ledger();
  private teller = new Teller(this.ledger);

  expect(time: number): void { this.queue.enqueue(Event.arrive(time)); }

  open(): string {
    try {
      while (true) {
        this.teller.handle(this.queue.dequeue(), this.queue);
      }
    } catch (err) {
      if (!(err instanceof NoMoreEvents)) throw err;
    }
    return this.ledger.close();
  }
}
