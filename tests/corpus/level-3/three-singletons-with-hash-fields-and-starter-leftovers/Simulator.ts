import { CUSTOMER_ARRIVE, CUSTOMER_DONE } from './constants';
import { Server } from './Server';

export class Simulator {
  static #instance: Simulator;
  public readonly MAX_NUMBER_OF_EVENTS: number = 100;
  #events: { time: number; eventType: number }[] = [];
  #numOfEvents = 0;

  static getInstance(): Simulator {
    if (!Simulator.#instance) {
      Simulator.#instance = new Simulator();
    }
    return Simulator.#instance;
  }

  /** Adds an event to those still to come. Returns false if there is no room. */
  scheduleEventInSimulator(time: number, eventType: number): boolean {
    if (this.#numOfEvents >= this.MAX_NUMBER_OF_EVENTS) {
      return false;
    }
    this.#events[this.#numOfEvents++] = { time, eventType };
    return true;
  }

  runSimulator(): void {
    while (this.#numOfEvents > 0) {
      const event = this.#getNextEarliestEvent();
      switch (event.eventType) {
        case CUSTOMER_ARRIVE:
          Server.getInstance().customerArrives(event.time);
          break;
        case CUSTOMER_DONE:
          Server.getInstance().customerDone(event.time);
          break;
      }
    }
  }

  #getNextEarliestEvent() {
    let earliest = 0;
    for (let i = 1; i < this.#numOfEvents; i++) {
      if (this.#events[i].time < this.#events[earliest].time) earliest = i;
    }
    this.#numOfEvents--;
    return this.#events.splice(earliest, 1)[0];
  }
}
