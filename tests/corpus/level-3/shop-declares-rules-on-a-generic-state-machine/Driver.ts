import { Calendar } from './Calendar';
import { Signal, Shop } from './Shop';

export class Driver {
  private calendar = new Calendar<Signal>();
  private shop = new Shop(this.calendar);

  arrival(t: number): void {
    this.calendar.book(t, 'arrive');
  }

  drive() {
    for (const [t, signal] of this.calendar) this.shop.react(signal, t);
    return this.shop.result();
  }
}
