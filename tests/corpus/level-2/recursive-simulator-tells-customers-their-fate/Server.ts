import { Customer } from './Customer';

export class Server {
  private customer: Customer | null = null;

  isAvailable(): boolean { return this.customer === null; }
  dismiss(): void { this.customer = null; }

  attend(c: Customer, now: number): number {
    this.customer = c;
    c.beServed(now);
    return now + 1;
  }
}
