import { readFileSync } from 'node:fs';
import { Customer } from './Customer';
import { Event } from './Event';
import { Server } from './Server';
import { Simulator } from './Simulator';

const CUSTOMER_ARRIVE = 1;
const CUSTOMER_DONE = 2;

class LabOneA {
  public static main(args: string[]): void {
    const sim = new Simulator();
    for (const token of readFileSync(args[0] ?? 0, 'utf8').match(/\S+/g) ?? []) {
      LabOneA.schedule(new Event(Number(token), CUSTOMER_ARRIVE), sim);
    }
    while (sim.numOfEvents > 0) {
      // LabOneA.simulateEvent2(new Server(), e);  TODO gives wrong answer on test 3
      LabOneA.simulateEvent(sim, LabOneA.getNextEarliestEvent(sim));
    }
    const served = sim.totalNumOfServedCustomer;
    const averageWait = served === 0 ? 0 : sim.totalWaitingTime / served;
    console.log(`${averageWait.toFixed(3)} ${served} ${sim.totalNumOfLostCustomer}`);
  }

  private static schedule(event: Event, sim: Simulator): void {
    sim.events[sim.numOfEvents++] = event;
  }

  private static getNextEarliestEvent(sim: Simulator): Event {
    let earliest = 0;
    for (let i = 1; i < sim.numOfEvents; i++) {
      if (sim.events[i].time < sim.events[earliest].time) earliest = i;
    }
    sim.numOfEvents--;
    return sim.events.splice(earliest, 1)[0];
  }

  private static simulateEvent2(server: Server, event: Event): void {
    if (event.eventType === CUSTOMER_ARRIVE) {
      console.log(server.accept(new Customer(0, event.time)));
    } else {
      server.finish();
    }
  }

  private static simulateEvent(sim: Simulator, event: Event): void {
    if (event.eventType === CUSTOMER_DONE) {
      sim.customerBeingServed = false;
      if (sim.customerWaiting) {
        sim.customerWaiting = false;
        sim.totalWaitingTime += event.time - sim.timeStartedWaiting;
        LabOneA.serveCustomer(sim, event.time);
      }
    } else if (!sim.customerBeingServed) {
      LabOneA.serveCustomer(sim, event.time);
    } else if (!sim.customerWaiting) {
      sim.customerWaiting = true;
      sim.timeStartedWaiting = event.time;
    } else {
      sim.totalNumOfLostCustomer++;
    }
  }

  private static serveCustomer(sim: Simulator, time: number): void {
    sim.customerBeingServed = true;
    sim.totalNumOfServedCustomer++;
    LabOneA.schedule(new Event(time + sim.SERVICE_TIME, CUSTOMER_DONE), sim);
  }
}

LabOneA.main(process.argv.slice(2));
