export class Totals {
  #wait = 0;
  #served = 0;
  #lost = 0;

  get wait() { return this.#wait; }
  set wait(v: number) { this.#wait = v; }
  get served() { return this.#served; }
  set served(v: number) { this.#served = v; }
  get lost() { return this.#lost; }
  set lost(v: number) { this.#lost = v; }

  describe(): string {
    const avg = this.#served > 0 ? this.#wait / this.#served : 0;
    return `${avg.toFixed(3)} ${this.#served} ${this.#lost}`;
  }
}
