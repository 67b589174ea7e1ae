import assert from 'node:assert';
import { readFileSync } from 'node:fs';
import { CUSTOMER_ARRIVE, CUSTOMER_DONE, NOBODY, Event } from './Event';

/** A number with no minus sign, such as 2, 0.5, .5 or 1e3. */
const TIME_FORMAT = /^\+?(\d+(\.\d*)?|\.\d+)(e[+-]?\d+)?$/i;

class Server {
  customerBeingServed = false;

  arrive(lab: LabOneA, time: number, id: number): void {
    if (!this.customerBeingServed) {
      lab.serveCustomer(time, id);
    } else if (!lab.thing.customerWaiting) {
      lab.makeCustomerWait(time, id);
    } else {
      lab.customerLeaves(time, id);
    }
  }

  done(): void {
    this.customerBeingServed = false;
  }

  start(): void {
    this.customerBeingServed = true;
  }
}

class Since {
  timeStartedWaiting = 0;

  start(time: number): void {
    this.timeStartedWaiting = time;
  }
}

class Total {
  totalWaitingTime = 0;

  add(w: number): void {
    this.totalWaitingTime += w;
  }
}

class Lost {
  totalNumOfLostCustomer = 0;

  add(): void {
    this.totalNumOfLostCustomer++;
  }
}

class Thing {
  customerWaiting = false;

  wait(): void {
    this.customerWaiting = true;
  }

  stopWaiting(): void {
    this.customerWaiting = false;
  }

  done(lab: LabOneA, time: number): void {
    if (this.customerWaiting) {
      lab.serveWaitingCustomer(time);
    }
  }
}

export class LabOneA {
  private readonly MAX_NUMBER_OF_EVENTS: number = 100;
  private readonly SERVICE_TIME: number = 1.0;

  /** The events still to come. They are not in time order. */
  private events: Event[] = [];
  public numOfEvents: number = 0;

  private server = new Server();
  public thing = new Thing();

  /** When the waiting customer arrived. */
  private since = new Since();

  private total = new Total();
  private totalNumOfServedCustomer: number = 0;
  private lost = new Lost();

  /** Customers are numbered from 1 as they arrive. */
  private lastCustomerId: number = 0;
  private servedCustomerId: number = NOBODY;
  private waitingCustomerId: number = NOBODY;

  public static main(args: string[]): void {
    const sim = new LabOneA();
    for (const time of LabOneA.readArrivalTimes(args[0])) {
      if (!sim.scheduleEventInSimulator(LabOneA.createEvent(time, CUSTOMER_ARRIVE))) {
        LabOneA.stop('Too many arrivals: the most is 100.');
      }
    }
    sim.runSimulator();
    console.log(sim.report());
  }

  /** Returns the times in the input, or stops at the first thing that is not one. */
  private static readArrivalTimes(file: string | undefined): number[] {
    const times: number[] = [];
    const lines = LabOneA.readInput(file).split('\n');
    for (let i = 0; i < lines.length; i++) {
      for (const token of lines[i].match(/\S+/g) ?? []) {
        if (!TIME_FORMAT.test(token) || !Number.isFinite(Number(token))) {
          LabOneA.stop(`Line ${i + 1}: ${JSON.stringify(token)} is not an arrival time. ` +
            'Write a number that is 0 or more, such as 0.5.');
        }
        times.push(Number(token));
      }
    }
    return times;
  }

  /** Returns the text of the file, or of standard input (0) if there is none. */
  private static readInput(file: string | undefined): string {
    try {
      return readFileSync(file ?? 0, 'utf8');
    } catch (error) {
      LabOneA.stop(`Cannot read ${file ?? 'standard input'}: ${(error as Error).message}`);
    }
  }

  /** Ends the program with a message and no result. */
  private static stop(message: string): never {
    console.error(message);
    process.exit(1);
  }

  /** Returns an event that is not yet scheduled. */
  private static createEvent(time: number, eventType: number): Event {
    assert(eventType === CUSTOMER_ARRIVE || eventType === CUSTOMER_DONE);
    const event = new Event(time, eventType);
    return event;
  }

  /** Adds an event to those still to come. Returns false if there is no room. */
  private scheduleEventInSimulator(event: Event): boolean {
    if (this.numOfEvents >= this.MAX_NUMBER_OF_EVENTS) {
      return false;
    }
    this.events[this.numOfEvents] = event;
    this.numOfEvents++;
    return true;
  }

  /** Runs events in time order until none is left. */
  private runSimulator(): void {
    new Event(0, CUSTOMER_ARRIVE).run(this);
  }

  /**
   * Removes the earliest event and returns it. Of two events at the same time,
   * the one that was scheduled first comes first.
   */
  public getNextEarliestEvent(): Event {
    assert(this.numOfEvents > 0);
    let earliest = 0;
    for (let i = 1; i < this.numOfEvents; i++) {
      if (this.events[i].time < this.events[earliest].time) {
        earliest = i;
      }
    }
    const event = this.events[earliest];
    this.events.splice(earliest, 1);
    this.numOfEvents--;
    return event;
  }

  /** Changes the shop as the event demands. This may schedule another event. */
  public simulateEvent(event: Event): void {
    switch (event.eventType) {
      case CUSTOMER_ARRIVE:
        this.lastCustomerId++;
        this.printStep(event.time, this.lastCustomerId, 'arrives');
        this.server.arrive(this, event.time, this.lastCustomerId);
        break;
      case CUSTOMER_DONE:
        this.printStep(event.time, this.servedCustomerId, 'done');
        this.server.done();
        this.servedCustomerId = NOBODY;
        this.thing.done(this, event.time);
        break;
      default:
        assert.fail(`Unknown event type ${event.eventType}`);
    }
  }

  /** Starts a service and schedules its end. The server must be idle. */
  public serveCustomer(time: number, id: number): void {
    assert(!this.server.customerBeingServed);
    this.server.start();
    this.servedCustomerId = id;
    this.totalNumOfServedCustomer++;
    this.printStep(time, id, 'served');

    // There is always room, because the event being run has just been removed.
    const done = LabOneA.createEvent(time + this.SERVICE_TIME, CUSTOMER_DONE);
    const scheduled = this.scheduleEventInSimulator(done);
    assert(scheduled);
  }

  /** Seats a customer. The server must be busy and the seat free. */
  public makeCustomerWait(time: number, id: number): void {
    assert(this.server.customerBeingServed && !this.thing.customerWaiting);
    this.thing.wait();
    this.waitingCustomerId = id;
    this.since.start(time);
    this.printStep(time, id, 'waits');
  }

  /** Ends the waiting customer's wait and serves them. Someone must be waiting. */
  public serveWaitingCustomer(time: number): void {
    assert(this.thing.customerWaiting);
    const id = this.waitingCustomerId;
    this.thing.stopWaiting();
    this.waitingCustomerId = NOBODY;
    this.total.add(time - this.since.timeStartedWaiting);
    this.serveCustomer(time, id);
  }

  /** Turns a customer away. The server must be busy and the seat taken. */
  public customerLeaves(time: number, id: number): void {
    assert(this.server.customerBeingServed && this.thing.customerWaiting);
    this.lost.add();
    this.printStep(time, id, 'leaves');
  }

  /** Prints one line of the trace. */
  private printStep(time: number, id: number, action: string): void {
    console.log(`${time.toFixed(3).padStart(6)} ${id} ${action}`);
  }

  public report(): string {
    const served = this.totalNumOfServedCustomer;
    const averageWait = served === 0 ? 0 : this.total.totalWaitingTime / served;
    return `${averageWait.toFixed(3)} ${served} ${this.lost.totalNumOfLostCustomer}`;
  }
}

LabOneA.main(process.argv.slice(2));
