import { CUSTOMER_ARRIVE, Event } from './Event';
import { Shop } from './Shop';

export class Simulator {
  private static events: Event[] = [];

  static schedule(event: Event): void {
    Simulator.events.push(event);
  }

  static runSimulator(): void {
    while (Simulator.events.length > 0) {
      let earliest = 0;
      for (let i = 1; i < Simulator.events.length; i++) {
        if (Simulator.events[i].isBefore(Simulator.events[earliest])) {
          earliest = i;
        }
      }
      const [event] = Simulator.events.splice(earliest, 1);
      if (event.eventType === CUSTOMER_ARRIVE) {
        Shop.arrive(event.time);
      } else {
        Shop.done(event.time);
      }
    }
  }
}
