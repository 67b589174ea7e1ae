import assert from "node:assert";

interface Event {
  readonly time: number;
  readonly eventType: number;
}

/** The simulator, with all of its data now private. */
export class Simulator {
  private static readonly CUSTOMER_ARRIVE = 1;
  private static readonly CUSTOMER_DONE = 2;
  private static readonly SERVICE_TIME = 1.0;

  private events: Event[] = [];
  private customerBeingServed = false;
  private customerWaiting = false;
  private timeStartedWaiting = 0;
  private totalWaitingTime = 0;
  private totalNumOfServedCustomer = 0;
  private totalNumOfLostCustomer = 0;

  scheduleArrival(time: number): void {
    this.events.push({ time, eventType: Simulator.CUSTOMER_ARRIVE });
  }

  runSimulator(): void {
    while (this.events.length > 0) {
      this.simulateEvent(this.getNextEarliestEvent());
    }
  }

  printStatistics(): void {
    const n = this.totalNumOfServedCustomer;
    const average = n === 0 ? 0 : this.totalWaitingTime / n;
    console.log(`${average.toFixed(3)} ${n} ${this.totalNumOfLostCustomer}`);
  }

  private getNextEarliestEvent(): Event {
    let index = 0;
    for (let i = 1; i < this.events.length; i++) {
      if (this.events[i].time < this.events[index].time) {
        index = i;
      }
    }
    return this.events.splice(index, 1)[0];
  }

  private simulateEvent(e: Event): void {
    switch (e.eventType) {
      case Simulator.CUSTOMER_ARRIVE:
        if (!this.customerBeingServed) {
          this.serveCustomer(e.time);
        } else if (!this.customerWaiting) {
          this.makeCustomerWait(e.time);
        } else {
          this.totalNumOfLostCustomer++;
        }
        break;
      case Simulator.CUSTOMER_DONE:
        this.customerBeingServed = false;
        if (this.customerWaiting) {
          this.serveWaitingCustomer(e.time);
        }
        break;
    }
  }

  private serveCustomer(time: number): void {
    assert(!this.customerBeingServed);
    this.customerBeingServed = true;
    this.totalNumOfServedCustomer++;
    this.events.push({ time: time + Simulator.SERVICE_TIME, eventType: Simulator.CUSTOMER_DONE });
  }

  private makeCustomerWait(time: number): void {
    assert(!this.customerWaiting);
    this.customerWaiting = true;
    this.timeStartedWaiting = time;
  }

  private serveWaitingCustomer(time: number): void {
    this.customerWaiting = false;
    this.totalWaitingTime += time - this.timeStartedWaiting;
    this.serveCustomer(time);
  }
}
