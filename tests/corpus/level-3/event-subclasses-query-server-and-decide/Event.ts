import { Server } from './Server';
import { Stats } from './Stats';

export abstract class Event {
  constructor(protected readonly time: number) {}
  compareTo(o: Event): number { return this.time - o.time; }
  abstract simulate(server: Server, stats: Stats): Event[];
}
