export class Server {
  #busy = false;
  #waitingSince = NaN;

  get busy(): boolean { return this.#busy; }
  set busy(value: boolean) { this.#busy = value; }

  get waitingSince(): number { return this.#waitingSince; }
  set waitingSince(value: number) { this.#waitingSince = value; }

  hasWaiting(): boolean { return !Number.isNaN(this.#waitingSince); }
}
