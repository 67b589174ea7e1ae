import { Customer } from './Customer';

export class Server {
  private current: Customer | null = null;
  private readonly queue: Customer[] = [];

  get idle(): boolean {
    return this.current === null;
  }

  get queueLength(): number {
    return this.queue.length;
  }

  serve(customer: Customer, now: number): number {
    if (!this.idle) throw new Error('already serving');
    this.current = customer;
    console.log(`${now.toFixed(3)} ${customer.id} served`);
    return now + 1;
  }

  release(now: number): void {
    console.log(`${now.toFixed(3)} ${this.current?.id} done`);
    this.current = null;
  }

  enqueue(customer: Customer): void {
    this.queue.push(customer);
  }

  dequeue(): Customer {
    return this.queue.shift()!;
  }
}
