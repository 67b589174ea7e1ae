import { Comparable } from '../util/MinHeap';
import { Shop } from '../Shop';

export abstract class Event implements Comparable<Event> {
  private static made = 0;
  private readonly serial = Event.made++;

  constructor(protected readonly time: number) {}

  compareTo(o: Event): number { return this.time - o.time || this.serial - o.serial; }

  abstract simulate(shop: Shop): Event[];
}
