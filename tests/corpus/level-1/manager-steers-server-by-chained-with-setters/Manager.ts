import { Customer } from './Customer';
import { Server } from './Server';

export class Manager {
  private server = new Server();
  private served = 0;
  private lost = 0;
  private wait = 0;

  /** Both of these return when the next service ends, if one started. */
  arrive(now: number): number | null {
    const c = new Customer(now);
    c.say(now, 'arrives');
    if (this.server.serving() === null) {
      this.server.withCurrent(c).withQueued(null);
      return this.start(c, now);
    } else if (this.server.queued() === null) {
      this.server.withQueued(c);
      c.say(now, 'waits');
    } else {
      this.lost++;
      c.say(now, 'leaves');
    }
    return null;
  }

  done(now: number): number | null {
    this.server.serving()?.say(now, 'done');
    const c = this.server.queued();
    this.server.withCurrent(c).withQueued(null);
    return c && this.start(c, now);
  }

  private start(c: Customer, now: number): number {
    c.say(now, 'served');
    this.served++;
    this.wait += c.waitAt(now);
    return now + 1;
  }

  report(): string {
    return `${(this.served && this.wait / this.served).toFixed(3)} ${this.served} ${this.lost}`;
  }
}
