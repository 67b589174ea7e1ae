export class Stats {
  #totalWait = 0;
  #served = 0;
  #lost = 0;

  public get totalWait(): number {
    return this.#totalWait;
  }

  public set totalWait(value: number) {
    this.#totalWait = value;
  }

  public get line(): string {
    return `${(this.#totalWait / this.#served).toFixed(3)} ${this.#served} ${this.#lost}`;
  }

  public countServed(): void {
    ++this.#served;
  }

  public countLost(): void {
    ++this.#lost;
  }
}
