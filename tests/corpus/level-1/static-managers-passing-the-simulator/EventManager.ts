import { Simulator } from './Simulator';
import { Event } from './Event';
import { Server } from './Server';

export class EventManager {
  public static schedule(sim: Simulator, event: Event): void {
    sim.events[sim.numOfEvents++] = event;
  }

  public static next(sim: Simulator): Event {
    let earliest = 0;
    for (let i = 1; i < sim.numOfEvents; i++) {
      if (sim.events[i].time < sim.events[earliest].time) {
        earliest = i;
      }
    }
    sim.numOfEvents--;
    return sim.events.splice(earliest, 1)[0];
  }

  public static runAll(sim: Simulator): void {
    while (sim.numOfEvents > 0) {
      const event = EventManager.next(sim);
      if (event.eventType === Event.ARRIVE) {
        Server.arrive(sim, event.time);
      } else {
        Server.done(sim, event.time);
      }
    }
  }
}
