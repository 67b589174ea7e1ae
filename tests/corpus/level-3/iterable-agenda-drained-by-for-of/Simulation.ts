import { Agenda } from './Agenda';
import { ShopEvent } from './ShopEvent';
import { Shop } from './Shop';

export class Simulation {
  readonly #agenda = new Agenda<ShopEvent>();
  readonly #shop = new Shop();

  constructor(arrivals: Iterable<number>) {
    for (const time of arrivals) this.#agenda.add({ kind: 'arrive', time });
  }

  run(): string {
    for (const event of this.#agenda) {
      for (const effect of this.#shop.react(event)) this.#agenda.add(effect);
    }
    return this.#shop.summary;
  }
}
