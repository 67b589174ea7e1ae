import { Customer } from './Customer';
import { Totals } from './Totals';

export class Server {
  private current?: Customer;
  private waiting?: Customer;

  /** Returns the time the service ends, or -1 if none was started. */
  arrive(c: Customer, now: number): number {
    c.say(now, 'arrives');
    if (this.current === undefined) {
      return this.serve(c, now);
    }
    if (this.waiting === undefined) {
      this.waiting = c;
      c.say(now, 'waits');
    } else {
      Totals.lost++;
      c.say(now, 'leaves');
    }
    return -1;
  }

  done(now: number): number {
    this.current?.say(now, 'done');
    const c = this.waiting;
    this.current = this.waiting = undefined;
    return c ? this.serve(c, now) : -1;
  }

  private serve(c: Customer, now: number): number {
    this.current = c;
    c.say(now, 'served');
    Totals.served++;
    Totals.waitingTime += c.waited(now);
    return now + 1.0;
  }
}
