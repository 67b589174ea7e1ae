import { Customer } from './Customer';

export class Shop {
  private atCounter?: Customer;
  private inSeat?: Customer;
  counterIsFree(): boolean { return !this.atCounter; }
  seatIsFree(): boolean { return !this.inSeat; }
  sit(c: Customer): void {
    if (this.inSeat) throw new Error('seat taken');
    this.inSeat = c;
  }
  occupy(c: Customer): void {
    if (this.atCounter) throw new Error('counter taken');
    this.atCounter = c;
  }
  vacate(t: number): void {
    const next = this.inSeat;
    this.atCounter = undefined;
    this.inSeat = undefined;
    next?.getServed(t);
  }
}
