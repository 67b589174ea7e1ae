import assert from 'node:assert';
import { CUSTOMER_DONE, NOBODY } from './constants';
import { Simulator } from './Simulator';
import { records } from './Records';

export class Server {
  static #instance: Server | null = null;
  #lastCustomerId = 0;
  #servedCustomerId = NOBODY;
  #waitingCustomerId = NOBODY;
  #timeStartedWaiting = 0;

  static getInstance(): Server {
    return Server.#instance ?? (Server.#instance = new Server());
  }

  get #idle() { return this.#servedCustomerId === NOBODY; }
  get #seatFree() { return this.#waitingCustomerId === NOBODY; }

  // not used any more
  setServedCustomerId(id: number) { this.#servedCustomerId = id; }

  customerArrives(time: number): void {
    const id = ++this.#lastCustomerId;
    if (this.#idle) {
      this.#serveCustomer(time, id, 0);
    } else if (this.#seatFree) {
      this.#waitingCustomerId = id;
      this.#timeStartedWaiting = time;
    } else {
      records.oneLost();
    }
  }

  customerDone(time: number): void {
    this.#servedCustomerId = NOBODY;
    if (!this.#seatFree) {
      this.#serveCustomer(time, this.#waitingCustomerId, time - this.#timeStartedWaiting);
      this.#waitingCustomerId = NOBODY;
    }
  }

  #serveCustomer(time: number, id: number, wait: number): void {
    this.#servedCustomerId = id;
    records.oneServed(wait);
    const scheduled = Simulator.getInstance().scheduleEventInSimulator(time + 1.0, CUSTOMER_DONE);
    assert(scheduled);
  }
}
