import { EventType, Event } from './Event';
import { Simulator } from './Simulator';
import { schedule } from './scheduling';

// Everything to do with the server is encapsulated in this file.
const SERVICE_TIME = 1.0;

function serve(sim: Simulator, time: number): void {
  sim.busy = true;
  sim.served++;
  schedule(sim, new Event(time + SERVICE_TIME, EventType.Done));
}

export function onArrive(sim: Simulator, time: number): void {
  if (!sim.busy) {
    serve(sim, time);
  } else if (!sim.waiting) {
    sim.waiting = true;
    sim.waitStart = time;
  } else {
    sim.lost++;
  }
}

export function onDone(sim: Simulator, time: number): void {
  sim.busy = false;
  if (sim.waiting) {
    sim.waiting = false;
    sim.totalWait += time - sim.waitStart;
    serve(sim, time);
  }
}
