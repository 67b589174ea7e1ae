import assert from 'node:assert';
import { readFileSync } from 'node:fs';
import { Simulator } from './Simulator';

const CUSTOMER_ARRIVE = 1;
const CUSTOMER_DONE = 2;

class LabOneA {
  public static main(args: string[]): void {
    const sim = new Simulator();
    // sim.server = new Server();  TODO gave the wrong average
    for (const t of readFileSync(args[0] ?? 0, 'utf8').match(/\S+/g) ?? []) {
      sim.events.push({ time: Number(t), eventType: CUSTOMER_ARRIVE });
    }
    LabOneA.runSimulator(sim);
    const avg = sim.numServed === 0 ? 0 : sim.totalWaitingTime / sim.numServed;
    console.log(`${avg.toFixed(3)} ${sim.numServed} ${sim.numLost}`);
  }

  private static runSimulator(sim: Simulator): void {
    while (sim.events.length > 0) {
      sim.events.sort((a, b) => a.time - b.time);
      const event = sim.events.shift()!;
      if (event.eventType === CUSTOMER_ARRIVE) {
        LabOneA.receive(sim, event.time);
      } else {
        LabOneA.finish(sim, event.time);
      }
    }
  }

  private static receive(sim: Simulator, time: number): void {
    if (!sim.customerBeingServed) {
      LabOneA.serveCustomer(sim, time);
    } else if (!sim.customerWaiting) {
      sim.customerWaiting = true;
      sim.timeStartedWaiting = time;
    } else {
      sim.numLost++;
    }
  }

  private static finish(sim: Simulator, time: number): void {
    sim.customerBeingServed = false;
    if (sim.customerWaiting) {
      sim.customerWaiting = false;
      sim.totalWaitingTime += time - sim.timeStartedWaiting;
      LabOneA.serveCustomer(sim, time);
    }
  }

  private static serveCustomer(sim: Simulator, time: number): void {
    assert(!sim.customerBeingServed);
    sim.customerBeingServed = true;
    sim.numServed++;
    sim.events.push({ time: time + 1.0, eventType: CUSTOMER_DONE });
  }
}

LabOneA.main(process.argv.slice(2));
