import { Customer } from './Customer';

/** Fluent interface, no setters needed. */
export class Server {
  private current: Customer | null = null;
  private next: Customer | null = null;

  serving(): Customer | null { return this.current; }
  queued(): Customer | null { return this.next; }

  withCurrent(c: Customer | null): this {
    this.current = c;
    return this;
  }

  withQueued(c: Customer | null): this {
    this.next = c;
    return this;
  }
}
