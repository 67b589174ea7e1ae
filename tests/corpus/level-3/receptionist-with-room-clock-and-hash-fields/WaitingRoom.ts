/** A ring buffer with a fixed number of chairs. */
export class WaitingRoom<T> {
  #chairs: (T | undefined)[];
  #front = 0;
  #taken = 0;

  constructor(size: number) {
    this.#chairs = new Array(size);
  }

  get full(): boolean {
    return this.#taken === this.#chairs.length;
  }

  sit(who: T): void {
    this.#chairs[(this.#front + this.#taken++) % this.#chairs.length] = who;
  }

  call(): T | undefined {
    if (this.#taken === 0) return undefined;
    const who = this.#chairs[this.#front];
    this.#front = (this.#front + 1) % this.#chairs.length;
    this.#taken--;
    return who;
  }
}
