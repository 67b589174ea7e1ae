import { EventType, Event, createEvent } from './Event';
import { Server } from './Server';

const SERVICE_TIME = 1.0;

export class Simulator {
  events: Event[] = [];
  server = new Server();
  totalWait = 0;
  served = 0;
  lost = 0;
}

export function schedule(sim: Simulator, e: Event): void {
  sim.events.push(e);
  sim.events.sort((a, b) => a.time - b.time);
}

function serve(sim: Simulator, time: number): void {
  sim.server.busy = true;
  sim.served++;
  schedule(sim, createEvent(time + SERVICE_TIME, EventType.Done));
}

export function run(sim: Simulator): void {
  while (sim.events.length > 0) {
    const e = sim.events.shift()!;
    if (e.type === EventType.Arrive) {
      if (!sim.server.busy) {
        serve(sim, e.time);
      } else if (!sim.server.hasWaiting) {
        sim.server.hasWaiting = true;
        sim.server.waitingSince = e.time;
      } else {
        sim.lost++;
      }
    } else {
      sim.server.busy = false;
      if (sim.server.hasWaiting) {
        sim.server.hasWaiting = false;
        sim.totalWait += e.time - sim.server.waitingSince;
        serve(sim, e.time);
      }
    }
  }
}
