/**
 * A discrete-event simulator of a shop with one server and room for one
 * waiting customer.
 *
 * It gives the right answers, but it is procedural: Event and Simulator only
 * hold data, and LabOneA does all the work on them. Your task is to rewrite it
 * with encapsulation. The handout says how it is marked.
 */
import assert from 'node:assert';
import { readFileSync } from 'node:fs';

/** The two kinds of event. */
const CUSTOMER_ARRIVE = 1;
const CUSTOMER_DONE = 2;

/** Stands in for a customer's number where there is no customer. */
const NOBODY = -1;

/** A number with no minus sign, such as 2, 0.5, .5 or 1e3. */
const TIME_FORMAT = /^\+?(\d+(\.\d*)?|\.\d+)(e[+-]?\d+)?$/i;

/** Something that happens in the shop at a given time. */
class Event {
  public time: number = 0;

  /** CUSTOMER_ARRIVE or CUSTOMER_DONE. */
  public eventType: number = CUSTOMER_ARRIVE;
}

/** Everything that there is to know about a simulation. */
class Simulator {
  public readonly MAX_NUMBER_OF_EVENTS: number = 100;
  public readonly SERVICE_TIME: number = 1.0;

  /** The events still to come. They are not in time order. */
  public events: Event[] = [];
  public numOfEvents: number = 0;

  public customerBeingServed: boolean = false;
  public customerWaiting: boolean = false;

  /** When the waiting customer arrived. */
  public timeStartedWaiting: number = 0;

  public totalWaitingTime: number = 0;
  public totalNumOfServedCustomer: number = 0;
  public totalNumOfLostCustomer: number = 0;

  /** Customers are numbered from 1 as they arrive. */
  public lastCustomerId: number = 0;
  public servedCustomerId: number = NOBODY;
  public waitingCustomerId: number = NOBODY;

  public lateness(time: number): number {
    return time - this.timeStartedWaiting;
  }
}

class LabOneA {
  /**
   * Reads arrival times from the file named by the first argument, or else
   * from standard input, simulates them, and prints the average wait, the
   * number of customers served and the number lost.
   */
  public static main(args: string[]): void {
    const sim = LabOneA.createSimulator();

    for (const time of LabOneA.readArrivalTimes(args[0])) {
      const event = LabOneA.createEvent(time, CUSTOMER_ARRIVE);
      if (!LabOneA.scheduleEventInSimulator(event, sim)) {
        LabOneA.stop(`Too many arrivals: the most is ${sim.MAX_NUMBER_OF_EVENTS}.`);
      }
    }

    LabOneA.runSimulator(sim);

    const served = sim.totalNumOfServedCustomer;
    const averageWait = served === 0 ? 0 : sim.totalWaitingTime / served;
    console.log(`${averageWait.toFixed(3)} ${served} ${sim.totalNumOfLostCustomer}`);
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

  /** Returns a simulator with no events and an empty shop. */
  private static createSimulator(): Simulator {
    return new Simulator();
  }

  /** Returns an event that is not yet scheduled. */
  private static createEvent(time: number, eventType: number): Event {
    assert(eventType === CUSTOMER_ARRIVE || eventType === CUSTOMER_DONE);
    const event = new Event();
    event.time = time;
    event.eventType = eventType;
    return event;
  }

  /** Adds an event to those still to come. Returns false if there is no room. */
  private static scheduleEventInSimulator(event: Event, sim: Simulator): boolean {
    if (sim.numOfEvents >= sim.MAX_NUMBER_OF_EVENTS) {
      return false;
    }
    sim.events[sim.numOfEvents] = event;
    sim.numOfEvents++;
    return true;
  }

  /** Runs events in time order until none is left. */
  private static runSimulator(sim: Simulator): void {
    while (sim.numOfEvents > 0) {
      const event = LabOneA.getNextEarliestEvent(sim);
      LabOneA.simulateEvent(sim, event);
    }
  }

  /**
   * Removes the earliest event and returns it. Of two events at the same time,
   * the one that was scheduled first comes first.
   */
  private static getNextEarliestEvent(sim: Simulator): Event {
    assert(sim.numOfEvents > 0);
    let earliest = 0;
    for (let i = 1; i < sim.numOfEvents; i++) {
      if (sim.events[i].time < sim.events[earliest].time) {
        earliest = i;
      }
    }
    const event = sim.events[earliest];
    sim.events.splice(earliest, 1);
    sim.numOfEvents--;
    return event;
  }

  /** Changes the shop as the event demands. This may schedule another event. */
  private static simulateEvent(sim: Simulator, event: Event): void {
    switch (event.eventType) {
      case CUSTOMER_ARRIVE:
        sim.lastCustomerId++;
        LabOneA.printStep(event.time, sim.lastCustomerId, 'arrives');
        if (!sim.customerBeingServed) {
          LabOneA.serveCustomer(sim, event.time, sim.lastCustomerId);
        } else if (!sim.customerWaiting) {
          LabOneA.makeCustomerWait(sim, event.time, sim.lastCustomerId);
        } else {
          LabOneA.customerLeaves(sim, event.time, sim.lastCustomerId);
        }
        break;
      case CUSTOMER_DONE:
        LabOneA.printStep(event.time, sim.servedCustomerId, 'done');
        sim.customerBeingServed = false;
        sim.servedCustomerId = NOBODY;
        if (sim.customerWaiting) {
          LabOneA.serveWaitingCustomer(sim, event.time);
        }
        break;
      default:
        assert.fail(`Unknown event type ${event.eventType}`);
    }
  }

  /** Starts a service and schedules its end. The server must be idle. */
  private static serveCustomer(sim: Simulator, time: number, id: number): void {
    assert(!sim.customerBeingServed);
    sim.customerBeingServed = true;
    sim.servedCustomerId = id;
    sim.totalNumOfServedCustomer++;
    LabOneA.printStep(time, id, 'served');

    // There is always room, because the event being run has just been removed.
    const done = LabOneA.createEvent(time + sim.SERVICE_TIME, CUSTOMER_DONE);
    const scheduled = LabOneA.scheduleEventInSimulator(done, sim);
    assert(scheduled);
  }

  /** Seats a customer. The server must be busy and the seat free. */
  private static makeCustomerWait(sim: Simulator, time: number, id: number): void {
    assert(sim.customerBeingServed && !sim.customerWaiting);
    sim.customerWaiting = true;
    sim.waitingCustomerId = id;
    sim.timeStartedWaiting = time;
    LabOneA.printStep(time, id, 'waits');
  }

  /** Ends the waiting customer's wait and serves them. Someone must be waiting. */
  private static serveWaitingCustomer(sim: Simulator, time: number): void {
    assert(sim.customerWaiting);
    const id = sim.waitingCustomerId;
    sim.customerWaiting = false;
    sim.waitingCustomerId = NOBODY;
    sim.totalWaitingTime += time - sim.timeStartedWaiting;
    LabOneA.serveCustomer(sim, time, id);
  }

  /** Turns a customer away. The server must be busy and the seat taken. */
  private static customerLeaves(sim: Simulator, time: number, id: number): void {
    assert(sim.customerBeingServed && sim.customerWaiting);
    sim.lateness(time);
    sim.totalNumOfLostCustomer++;
    LabOneA.printStep(time, id, 'leaves');
  }

  /** Prints one line of the trace. */
  private static printStep(time: number, id: number, action: string): void {
    console.log(`${time.toFixed(3).padStart(6)} ${id} ${action}`);
  }
}

LabOneA.main(process.argv.slice(2));
