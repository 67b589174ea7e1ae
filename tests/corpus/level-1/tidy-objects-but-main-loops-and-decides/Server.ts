import assert from 'node:assert';
import { Event } from './EventQueue';

export class Server {
  #busy = false;
  #served = 0;

  get idle(): boolean { return !this.#busy; }
  get served(): number { return this.#served; }

  serve(now: number): Event {
    assert(!this.#busy);
    this.#busy = true;
    this.#served++;
    return { time: now + 1, done: true };
  }

  release(): void {
    this.#busy = false;
  }
}
