import { Customer } from './Customer';

export class Server {
  private customer: Customer | null = null;
  private waiting: Customer | null = null;
  private busyTime = 0;
  isIdle() { return this.customer === null; }
  hasRoom() { return this.waiting === null; }
  serve(c: Customer, t: number): number { this.customer = c; this.busyTime += 1; return t + 1; }
  enqueue(c: Customer) { if (this.waiting) throw new Error('IllegalState'); this.waiting = c; }
  dequeue(): Customer { const c = this.waiting!; this.waiting = null; return c; }
  finish() { this.customer = null; }
  utilisation(end: number) { return end ? this.busyTime / end : 0; }
}
