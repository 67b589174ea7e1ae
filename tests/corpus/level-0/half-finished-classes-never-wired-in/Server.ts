import { Customer } from './Customer';

/** Serves one customer at a time. */
export class Server {
  private current: Customer | null = null;
  private next: Customer | null = null;

  public accept(c: Customer): string {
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

  public finish(): Customer | null {
    this.current = this.next;
    this.next = null;
    return this.current;
  }
}
