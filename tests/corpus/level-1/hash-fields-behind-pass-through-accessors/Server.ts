export class Server {
  #busy = false;
  #waitingSince: number | undefined;

  get busy() { return this.#busy; }
  set busy(value: boolean) { this.#busy = value; }

  get waitingSince() { return this.#waitingSince; }
  set waitingSince(value: number | undefined) { this.#waitingSince = value; }
}
