import { Customer } from './Customer';

/** Serves customers. TODO hook this up */
export class Server {
  private current: Customer | null = null;
  private next: Customer | null = null;

  accept(c: Customer): string {
    if (this.current === null) {
      this.current = c;
      return 'served';
    }
    if (this.next === null) {
      this.next = c;
      return 'waits';
    }
    return 'leaves';
  }
}
