import { Event } from './Event';

export class Scheduler {
  readonly #events: Event[] = [];

  public add(event: Event): void {
    this.#events.push(event);
  }

  public run(): void {
    do {
      this.#events.sort((a, b) => a.compare(b)).shift()?.fire();
    } while (this.#events.length);
  }
}
