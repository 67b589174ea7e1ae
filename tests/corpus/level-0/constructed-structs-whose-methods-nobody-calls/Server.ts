import { Customer } from './Customer';

/** The server looks after its own customers. */
export class Server {
  current: Customer | null = null;
  waiting: Customer | null = null;

  accept(c: Customer): string {
    if (this.current === null) {
      this.current = c;
      return 'served';
    }
    if (this.waiting === null) {
      this.waiting = c;
      return 'waits';
    }
    return 'leaves';
  }

  finish(): Customer | null {
    this.current = this.waiting;
    this.waiting = null;
    return this.current;
  }
}
