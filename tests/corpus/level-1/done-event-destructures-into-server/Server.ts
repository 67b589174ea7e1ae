import { Customer } from './Customer';

export class Server {
  public current: Customer | null = null;
  public waiting: Customer | null = null;
  private served = 0;
  private lost = 0;
  private waited = 0;

  public receive(customer: Customer, now: number): number | null {
    if (this.current === null) {
      this.current = customer;
      return this.begin(now);
    }
    if (this.waiting === null) {
      this.waiting = customer;
    } else {
      this.lost++;
    }
    return null;
  }

  public begin(now: number): number | null {
    if (this.current === null) {
      return null;
    }
    this.served++;
    this.waited += this.current.waitUntil(now);
    return now + 1;
  }

  public summary(): string {
    const { waited, served, lost } = this;
    return `${(waited / served).toFixed(3)} ${served} ${lost}`;
  }
}
