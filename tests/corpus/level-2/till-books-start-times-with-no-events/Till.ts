import { Customer } from './Customer';

export class Till {
  private static readonly SERVICE_TIME = 1.0;
  private tillFree = -Infinity;
  private seatFree = -Infinity;

  // no need for done events, we already know when everything finishes
  offer(c: Customer): void {
    if (c.arrivesAfter(this.tillFree)) {
      this.tillFree = c.book(this.tillFree) + Till.SERVICE_TIME;
    } else if (c.arrivesAfter(this.seatFree)) {
      this.seatFree = c.book(this.tillFree);
      this.tillFree = this.seatFree + Till.SERVICE_TIME;
    }
  }
}
