import { Event } from './Events';
import { Server } from './Server';
import { Statistics } from './Statistics';

export class Simulator {
  constructor(private readonly initial: readonly Event[]) {}

  simulate(): Statistics {
    const server = new Server();
    const stats = new Statistics();
    const pq = [...this.initial];
    while (pq.length > 0) {
      const event = pq.sort(Event.compare).shift()!;
      console.log(event.toString());
      pq.push(...event.next(server, stats));
    }
    return stats;
  }
}
