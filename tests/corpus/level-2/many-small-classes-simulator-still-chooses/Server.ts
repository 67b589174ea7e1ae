export class Server {
  #busy = false;

  get available(): boolean { return !this.#busy; }

  begin(now: number): number {
    this.#busy = true;
    return now + 1;
  }

  end(): void { this.#busy = false; }
}
