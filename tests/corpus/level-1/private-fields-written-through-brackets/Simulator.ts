import { Server } from './Server';
import { Event } from './Event';

export class Simulator {
  private events: Event[] = [];
  private server = new Server();
  private totalWaitingTime = 0;
  private totalNumOfServedCustomer = 0;
  private totalNumOfLostCustomer = 0;

  public schedule(e: Event): void { this.events.push(e); }
  public countLost(): void { this.totalNumOfLostCustomer++; }

  public countServed(wait: number): void {
    this.totalNumOfServedCustomer++;
    this.totalWaitingTime += wait;
  }

  public run(): string {
    while (this.events.length > 0) {
      let earliest = 0;
      for (let i = 1; i < this.events.length; i++) {
        if (this.events[i].time < this.events[earliest].time) earliest = i;
      }
      this.events.splice(earliest, 1)[0].simulate(this, this.server);
    }
    const served = this.totalNumOfServedCustomer;
    const averageWait = served === 0 ? 0 : this.totalWaitingTime / served;
    return `${averageWait.toFixed(3)} ${served} ${this.totalNumOfLostCustomer}`;
  }
}
