import { Customer } from './Customer';

/** Serves one customer and lets one more wait. */
export class Server {
  private current: Customer | null = null;
  private next: Customer | null = null;

  public receive(c: Customer): string {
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

  public finish(): void {
    this.current = this.next;
    this.next = null;
  }
}
