import assert from 'node:assert';

export class Server {
  #busy = false;
  #seat: number[] = [];

  isBusy(): boolean { return this.#busy; }
  hasWaiting(): boolean { return this.#seat.length > 0; }

  serve(now: number): number {
    assert(!this.#busy);
    this.#busy = true;
    return now + 1.0;
  }

  finish(): void { this.#busy = false; }
  seat(now: number): void { this.#seat.push(now); }
  unseat(now: number): number { return now - this.#seat.pop()!; }
}
