export class Pharmacy {
  #dispensing = false;
  #queuedAt: number | null = null;
  readonly #waits: number[] = [];
  #walkouts = 0;

  public async take(time: number): Promise<number[]> {
    if (!this.#dispensing) {
      return [await this.#dispense(time, time)];
    }
    if (this.#queuedAt === null) {
      this.#queuedAt = time;
    } else {
      this.#walkouts++;
    }
    return [];
  }

  public async handOver(time: number): Promise<number[]> {
    if (this.#queuedAt === null) {
      this.#dispensing = false;
      return [];
    }
    try {
      return [await this.#dispense(this.#queuedAt, time)];
    } finally {
      this.#queuedAt = null;
    }
  }

  public async audit(): Promise<string> {
    const { length } = this.#waits;
    const mean = this.#waits.reduce((a, b) => a + b) / length;
    return `${mean.toFixed(3)} ${length} ${this.#walkouts}`;
  }

  async #dispense(since: number, time: number): Promise<number> {
    this.#dispensing = true;
    this.#waits.push(time - since);
    return time + 1;
  }
}
