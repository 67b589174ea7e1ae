import assert from 'node:assert';
import { Customer } from './Customer';
import { Schedule } from './Schedule';

export class Server {
  private client: Customer | null = null;
  private chair: Customer | null = null;

  constructor(private readonly schedule: Schedule) {}

  public isAvailable(): boolean { return this.client === null; }
  public hasEmptyChair(): boolean { return this.chair === null; }

  public offerChair(customer: Customer): void {
    assert(this.hasEmptyChair());
    this.chair = customer;
  }

  public attend(customer: Customer, time: number): void {
    this.client = customer;
    customer.startService(time);
    this.schedule.put({ time: time + 1, occur: () => this.wrapUp(time + 1) });
  }

  private wrapUp(time: number): void {
    this.client = null;
    if (this.chair !== null) {
      const next = this.chair;
      this.chair = null;
      this.attend(next, time);
    }
  }
}
