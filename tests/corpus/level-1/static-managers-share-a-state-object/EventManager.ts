import assert from 'node:assert';
import { CustomerManager } from './CustomerManager';
import { Event, SimState } from './SimState';

export class EventManager {
  static add(s: SimState, e: Event): void {
    s.events[s.numOfEvents] = e;
    s.numOfEvents++;
  }

  static runAll(s: SimState): void {
    while (s.numOfEvents > 0) {
      const e = EventManager.take(s);
      if (e.isArrival) CustomerManager.arrive(s, e.time);
      else CustomerManager.done(s, e.time);
    }
  }

  private static take(s: SimState): Event {
    assert(s.numOfEvents > 0);
    let k = 0;
    for (let i = 1; i < s.numOfEvents; i++) {
      if (s.events[i].time < s.events[k].time) k = i;
    }
    s.numOfEvents--;
    return s.events.splice(k, 1)[0];
  }
}
