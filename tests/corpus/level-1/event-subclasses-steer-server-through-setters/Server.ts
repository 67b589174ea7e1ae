import { Customer } from './Customer';

export class Server {
  private current: Customer | null = null;
  private waiting: Customer | null = null;

  getCurrent(): Customer | null { return this.current; }
  setCurrent(c: Customer | null): void { this.current = c; }
  getWaiting(): Customer | null { return this.waiting; }
  setWaiting(c: Customer | null): void { this.waiting = c; }
}
