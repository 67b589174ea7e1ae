export class Stats {
  #served = 0;
  #lost = 0;
  #wait = 0;

  get served(): number { return this.#served; }
  set served(n: number) { this.#served = n; }
  get lost(): number { return this.#lost; }
  set lost(n: number) { this.#lost = n; }
  get wait(): number { return this.#wait; }
  set wait(n: number) { this.#wait = n; }

  format(): string {
    const mean = this.#served > 0 ? this.#wait / this.#served : 0;
    return [mean.toFixed(3), this.#served, this.#lost].join(' ');
  }
}
