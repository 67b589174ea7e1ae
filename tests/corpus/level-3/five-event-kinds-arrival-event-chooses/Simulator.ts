import { Customer } from './Customer';
import { Server } from './Server';
import { Stats } from './Stats';
import { Event, Arrive } from './Events';

export class Simulator {
  static simulate(times: number[]): Stats {
    const server = new Server();
    const stats = new Stats();
    const pq: Event[] = [...times].sort((a, b) => a - b).map((t, i) => new Arrive(t, new Customer(i + 1, t)));
    while (pq.length > 0) {
      const event = pq.shift()!;
      console.log(event.toString());
      const follow = event.next(server, stats);
      if (follow !== undefined) {
        pq.push(follow);
        pq.sort(Event.compare);
      }
    }
    return stats;
  }
}
