import * as fs from "fs";
import { Customer } from "./Customer";
import { Server } from "./Server";
import { Event, Simulator } from "./Simulator";

const CUSTOMER_ARRIVE = 1;
const CUSTOMER_DONE = 2;

/** Object-oriented shop simulation. See Server and Customer. */
class LabOneA {
  static main(args: string[]): void {
    const sim = new Simulator();
    const text = fs.readFileSync(args.length > 0 ? args[0] : 0, "utf8");
    for (const token of text.split(/\s+/)) {
      if (token !== "") {
        sim.events.push(new Event(Number(token), CUSTOMER_ARRIVE));
      }
    }
    while (sim.events.length > 0) {
      LabOneA.simulateEvent(sim, LabOneA.getNextEarliestEvent(sim));
    }
    const average = sim.totalWaitingTime / sim.numServed;
    console.log(`${average.toFixed(3)} ${sim.numServed} ${sim.numLost}`);
  }

  static getNextEarliestEvent(sim: Simulator): Event {
    let best = 0;
    for (let i = 1; i < sim.events.length; i++) {
      if (sim.events[i].time < sim.events[best].time) {
        best = i;
      }
    }
    return sim.events.splice(best, 1)[0];
  }

  static simulateEvent(sim: Simulator, e: Event): void {
    switch (e.eventType) {
      case CUSTOMER_ARRIVE:
        // const customer = new Customer(e.time);
        // server.receive(customer);
        if (!sim.customerBeingServed) {
          LabOneA.serveCustomer(sim, e.time);
        } else if (!sim.customerWaiting) {
          sim.customerWaiting = true;
          sim.timeStartedWaiting = e.time;
        } else {
          sim.numLost++;
        }
        break;
      case CUSTOMER_DONE:
        sim.customerBeingServed = false;
        if (sim.customerWaiting) {
          sim.customerWaiting = false;
          sim.totalWaitingTime += e.time - sim.timeStartedWaiting;
          LabOneA.serveCustomer(sim, e.time);
        }
        break;
    }
  }

  static serveCustomer(sim: Simulator, time: number): void {
    sim.customerBeingServed = true;
    sim.numServed++;
    sim.events.push(new Event(time + 1.0, CUSTOMER_DONE));
  }
}

LabOneA.main(process.argv.slice(2));
