import { Clock } from './Clock';
import { Kind, Event, EventQueue } from './EventQueue';
import { WaitingRoom } from './WaitingRoom';

export class Shop {
  readonly #room = new WaitingRoom<number>(1);
  #busy = false;
  #wait = 0;
  #served = 0;
  #lost = 0;

  constructor(private readonly clock: Clock, private readonly queue: EventQueue) {}

  arrive(): void {
    if (!this.#busy) this.#serve(this.clock.time);
    else if (!this.#room.offer(this.clock.time)) this.#lost++;
  }

  done(): void {
    this.#busy = false;
    const since = this.#room.next();
    if (since !== undefined) this.#serve(since);
  }

  #serve(since: number): void {
    this.#busy = true;
    this.#served++;
    this.#wait += this.clock.time - since;
    this.queue.push(new Event(Kind.Done, this.clock.time + 1));
  }

  get averageWait(): number { return this.#served === 0 ? 0 : this.#wait / this.#served; }
  get served(): number { return this.#served; }
  get lost(): number { return this.#lost; }
}
