import { Event } from './Event';
import { Shop } from './Shop';

export class Simulator {
  private events: Event[] = [];
  private numOfEvents = 0;
  private customerBeingServed = false;
  private timeStartedWaiting = -1;
  private totalWaitingTime = 0;
  private numServed = 0;
  private numLost = 0;

  public isCustomerBeingServed(): boolean { return this.customerBeingServed; }
  public setCustomerBeingServed(b: boolean): void { this.customerBeingServed = b; }
  public getTimeStartedWaiting(): number { return this.timeStartedWaiting; }
  public setTimeStartedWaiting(t: number): void { this.timeStartedWaiting = t; }
  public getTotalWaitingTime(): number { return this.totalWaitingTime; }
  public setTotalWaitingTime(t: number): void { this.totalWaitingTime = t; }
  public getNumServed(): number { return this.numServed; }
  public setNumServed(n: number): void { this.numServed = n; }
  public getNumLost(): number { return this.numLost; }
  public setNumLost(n: number): void { this.numLost = n; }

  public scheduleEvent(time: number, type: number): void {
    const e = new Event();
    e.setTime(time);
    e.setEventType(type);
    this.events[this.numOfEvents++] = e;
  }

  public runSimulator(shop: Shop): void {
    while (this.numOfEvents > 0) {
      let earliest = 0;
      for (let i = 1; i < this.numOfEvents; i++) {
        if (this.events[i].getTime() < this.events[earliest].getTime()) {
          earliest = i;
        }
      }
      this.numOfEvents--;
      shop.simulateEvent(this, this.events.splice(earliest, 1)[0]);
    }
  }
}
