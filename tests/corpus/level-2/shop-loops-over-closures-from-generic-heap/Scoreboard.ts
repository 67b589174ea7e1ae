export class Scoreboard {
  #waits: number[] = [];
  #lost = 0;

  served(wait: number): void { this.#waits.push(wait); }
  lost(): void { this.#lost++; }

  get line(): string {
    const n = this.#waits.length;
    const sum = this.#waits.reduce((a, b) => a + b, 0);
    return `${(n ? sum / n : 0).toFixed(3)} ${n} ${this.#lost}`;
  }
}
