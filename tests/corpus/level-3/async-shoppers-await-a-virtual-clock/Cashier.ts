export class Cashier {
  #held = false;
  #queue: (() => void)[] = [];

  constructor(private readonly seats: number) {}

  /** Resolves to true when it's your turn, or false right away if there's no room. */
  async request(): Promise<boolean> {
    if (this.#held) {
      if (this.#queue.length >= this.seats) return false;
      await new Promise<void>((go) => this.#queue.push(go));
    }
    this.#held = true;
    return true;
  }

  release(): void {
    const go = this.#queue.shift();
    if (go) go();
    else this.#held = false;
  }
}
