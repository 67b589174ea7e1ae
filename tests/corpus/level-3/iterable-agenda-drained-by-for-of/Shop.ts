import { ShopEvent } from './ShopEvent';

type Guest = { readonly id: number; readonly since: number };

export class Shop {
  #ids = 0;
  #busy = false;
  #seat?: Guest;
  #wait = 0;
  #served = 0;

  *react(event: ShopEvent): Generator<ShopEvent> {
    switch (event.kind) {
      case 'arrive': {
        const guest = { id: ++this.#ids, since: event.time };
        if (!this.#busy) yield this.#serve(guest, event.time);
        else this.#seat ??= guest; // if the seat is taken they just go
        break;
      }
      case 'done': {
        console.log(`${event.time.toFixed(3).padStart(6)} ${event.id} done`);
        this.#busy = false;
        const guest = this.#seat;
        this.#seat = undefined;
        if (guest) yield this.#serve(guest, event.time);
        break;
      }
    }
  }

  #serve(guest: Guest, now: number): ShopEvent {
    this.#busy = true;
    this.#served++;
    this.#wait += now - guest.since;
    return { kind: 'done', time: now + 1, id: guest.id };
  }

  get summary(): string {
    const mean = this.#served ? this.#wait / this.#served : 0;
    return `${mean.toFixed(3)} ${this.#served} ${this.#ids - this.#served}`;
  }
}
