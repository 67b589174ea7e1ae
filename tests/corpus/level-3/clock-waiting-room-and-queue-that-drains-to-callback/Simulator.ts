import { Clock } from './Clock';
import { Kind, Event, EventQueue } from './EventQueue';
import { Shop } from './Shop';

export class Simulator {
  readonly #clock = new Clock();
  readonly #queue = new EventQueue();
  readonly shop = new Shop(this.#clock, this.#queue);

  addArrival(time: number): void { this.#queue.push(new Event(Kind.Arrive, time)); }

  run(): void {
    const actions: Record<Kind, () => void> = {
      [Kind.Arrive]: () => this.shop.arrive(),
      [Kind.Done]: () => this.shop.done(),
    };
    this.#queue.drain((e) => {
      this.#clock.advance(e.time);
      actions[e.kind]();
    });
  }
}
