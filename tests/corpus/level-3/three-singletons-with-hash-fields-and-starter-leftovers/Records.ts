class Records {
  #wait = 0;
  #served = 0;
  #lost = 0;

  oneServed(wait: number) { this.#served++; this.#wait += wait; }
  oneLost() { this.#lost++; }

  get served() { return this.#served; }
  get lost() { return this.#lost; }
  get totalWait() { return this.#wait; }
}

export const records = new Records();
