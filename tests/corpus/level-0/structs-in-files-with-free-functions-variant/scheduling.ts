import assert from 'node:assert';
import { Event } from './Event';
import { Simulator } from './Simulator';

export function schedule(sim: Simulator, e: Event): void {
  sim.events.push(e);
}

export function takeEarliest(sim: Simulator): Event {
  assert(sim.events.length > 0);
  let best = 0;
  for (let i = 1; i < sim.events.length; i++) {
    if (sim.events[i].time < sim.events[best].time) best = i;
  }
  return sim.events.splice(best, 1)[0];
}
