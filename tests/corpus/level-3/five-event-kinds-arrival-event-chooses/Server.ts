import { Customer } from './Customer';

export class Server {
  private busy = false;
  private queue: Customer[] = [];

  canServe(): boolean { return !this.busy; }
  canQueue(): boolean { return this.queue.length < 1; }

  begin(now: number): number {
    this.busy = true;
    return now + 1;
  }

  enqueue(c: Customer): void { this.queue.push(c); }

  finish(): Customer | undefined {
    this.busy = false;
    return this.queue.shift();
  }
}
