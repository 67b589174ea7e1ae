import assert from 'node:assert';
import { CUSTOMER_DONE, Event } from './Event';
import { Simulator } from './Simulator';

export class Shop {
  private static customerBeingServed = false;
  private static customerWaiting = false;
  private static timeStartedWaiting = 0;
  private static totalWaitingTime = 0;
  private static served = 0;
  private static lost = 0;

  static arrive(time: number): void {
    if (!Shop.customerBeingServed) {
      Shop.serveCustomer(time);
    } else if (!Shop.customerWaiting) {
      Shop.customerWaiting = true;
      Shop.timeStartedWaiting = time;
    } else {
      Shop.lost++;
    }
  }

  static done(time: number): void {
    Shop.customerBeingServed = false;
    if (Shop.customerWaiting) {
      Shop.customerWaiting = false;
      Shop.totalWaitingTime += time - Shop.timeStartedWaiting;
      Shop.serveCustomer(time);
    }
  }

  static report(): string {
    const averageWait = Shop.served === 0 ? 0 : Shop.totalWaitingTime / Shop.served;
    return `${averageWait.toFixed(3)} ${Shop.served} ${Shop.lost}`;
  }

  private static serveCustomer(time: number): void {
    assert(!Shop.customerBeingServed);
    Shop.customerBeingServed = true;
    Shop.served++;
    Simulator.schedule(new Event(time + 1, CUSTOMER_DONE));
  }
}
