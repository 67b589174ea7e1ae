import { Event, Simulator } from './Simulator';

export class EventManager {
  static schedule(sim: Simulator, time: number, eventType: number): void {
    sim.events[sim.numOfEvents++] = { time, eventType };
  }

  static next(sim: Simulator): Event {
    let earliest = 0;
    for (let i = 1; i < sim.numOfEvents; i++) {
      if (sim.events[i].time < sim.events[earliest].time) earliest = i;
    }
    sim.numOfEvents--;
    return sim.events.splice(earliest, 1)[0];
  }
}
