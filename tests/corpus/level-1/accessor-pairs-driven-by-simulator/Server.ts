export class Server {
  #busy = false;
  #waitingSince: number | null = null;

  get busy(): boolean {
    return this.#busy;
  }

  set busy(value: boolean) {
    this.#busy = value;
  }

  get waitingSince(): number | null {
    return this.#waitingSince;
  }

  set waitingSince(value: number | null) {
    this.#waitingSince = value;
  }
}
