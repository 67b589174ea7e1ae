import { Stats } from './Stats';
import { NOBODY } from './Event';

export class Server {
  private customerBeingServed = false;
  private timeStartedWaiting = NOBODY;

  /** Returns true if a service has just started. */
  arrive(time: number): boolean {
    if (!this.customerBeingServed) {
      this.customerBeingServed = true;
      Stats.addServed(0);
      return true;
    }
    if (this.timeStartedWaiting === NOBODY) {
      this.timeStartedWaiting = time;
    } else {
      Stats.addLost();
    }
    return false;
  }

  /** Returns true if a service has just started. */
  done(time: number): boolean {
    if (this.timeStartedWaiting === NOBODY) {
      this.customerBeingServed = false;
      return false;
    }
    Stats.addServed(time - this.timeStartedWaiting);
    this.timeStartedWaiting = NOBODY;
    return true;
  }
}
