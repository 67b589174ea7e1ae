import assert from 'node:assert';
import { State } from './State';

export function schedule(sim: State, time: number, arrive: boolean): void {
  sim.events.push({ time, arrive });
  sim.events.sort((a, b) => a.time - b.time);
}

function serveCustomer(sim: State, time: number, since: number): void {
  assert(!sim.customerBeingServed);
  sim.customerBeingServed = true;
  sim.served++;
  sim.totalWaitingTime += time - since;
  sim.longestWait = Math.max(sim.longestWait, time - since);
  schedule(sim, time + 1, false);
}

export function runSimulator(sim: State): void {
  while (sim.events.length) {
    const e = sim.events.shift()!;
    if (!e.arrive) {
      sim.customerBeingServed = false;
      if (sim.seat.length) serveCustomer(sim, e.time, sim.seat.pop()!);
    } else if (!sim.customerBeingServed) serveCustomer(sim, e.time, e.time);
    else if (sim.seat.length === 0) sim.seat.push(e.time);
    else sim.lost++;
  }
}
