import { PriorityQueue } from './PriorityQueue';
import { Clock } from './Clock';
import { Server } from './Server';
import { WaitingRoom } from './WaitingRoom';
import { Statistics } from './Statistics';

interface Event { readonly time: number; readonly kind: 'arrive' | 'done' }

export class Simulator {
  #queue = new PriorityQueue<Event>((e) => e.time);
  #clock = new Clock();
  #server = new Server();
  #room = new WaitingRoom(1);
  #stats = new Statistics();

  simulate(times: number[]): Statistics {
    times.forEach((time) => this.#queue.push({ time, kind: 'arrive' }));
    const handlers = { arrive: () => this.#arrive(), done: () => this.#done() };
    while (this.#queue.size > 0) {
      const e = this.#queue.pop();
      this.#clock.advanceTo(e.time);
      handlers[e.kind]();
    }
    return this.#stats;
  }

  #arrive(): void {
    if (this.#server.available) return this.#serve(this.#clock.now);
    if (this.#room.full) return this.#stats.lost();
    this.#room.enter(this.#clock.now);
  }

  #done(): void {
    this.#server.end();
    if (!this.#room.empty) this.#serve(this.#room.exit());
  }

  #serve(since: number): void {
    this.#stats.served(this.#clock.now - since);
    this.#queue.push({ time: this.#server.begin(this.#clock.now), kind: 'done' });
  }
}
