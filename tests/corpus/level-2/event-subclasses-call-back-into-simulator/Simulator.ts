import { Event } from './Event';
import { Departure } from './Departure';
import { Heap } from './Heap';
import { Statistics } from './Statistics';

const SERVICE_TIME = 1.0;
const SEATS = 1;

export class Simulator {
  readonly #events = new Heap<Event>((a, b) => a.time - b.time);
  readonly #stats = new Statistics();
  readonly #seated: number[] = [];
  #idleServers = 1;

  schedule(event: Event): void {
    this.#events.push(event);
  }

  run(): Statistics {
    while (this.#events.size !== 0) {
      this.#events.pop().execute(this);
    }
    return this.#stats;
  }

  onArrival(time: number): void {
    if (this.#idleServers > 0) {
      this.#serveCustomer(time, time);
    } else if (this.#seated.length < SEATS) {
      this.#seated.push(time);
    } else {
      this.#stats.recordLost();
    }
  }

  onDeparture(time: number): void {
    this.#idleServers++;
    const arrived = this.#seated.shift();
    if (arrived !== undefined) {
      this.#serveCustomer(time, arrived);
    }
  }

  #serveCustomer(time: number, arrived: number): void {
    this.#idleServers--;
    this.#stats.recordServed(time - arrived);
    this.schedule(new Departure(time + SERVICE_TIME));
  }
}
