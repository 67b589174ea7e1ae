export enum Slot {
  SERVED,
  LOST,
}

export class Meter {
  readonly #counts = new Uint32Array(2);
  #delay = 0;

  public get counts(): Uint32Array {
    return this.#counts;
  }

  public service(delay: number): void {
    this.#counts[Slot.SERVED]++;
    this.#delay += delay;
  }

  public read(): string {
    const [served, lost] = this.#counts;
    return `${(this.#delay / served).toFixed(3)} ${served} ${lost}`;
  }
}
