import { Customer } from './Customer';
import { EventStream } from './EventStream';

export class Teller {
  private readonly slots = new Map<'window' | 'seat', Customer>();
  private readonly finished: Customer[] = [];
  private readonly rejected: Customer[] = [];

  constructor(private readonly departures: EventStream) {}

  onArrival(now: number): void {
    const customer = new Customer(now);
    if (!this.slots.has('window')) {
      this.toWindow(customer, now);
    } else if (!this.slots.has('seat')) {
      this.slots.set('seat', customer);
    } else {
      this.rejected.push(customer);
    }
  }

  onDeparture(now: number): void {
    this.finished.push(this.slots.get('window')!);
    const seated = this.slots.get('seat');
    this.slots.clear();
    if (seated) this.toWindow(seated, now);
  }

  getFinished(): readonly Customer[] { return this.finished; }
  getRejected(): readonly Customer[] { return this.rejected; }

  private toWindow(customer: Customer, now: number): void {
    this.slots.set('window', customer);
    this.departures.append(customer.beginService(now, 1));
  }
}
