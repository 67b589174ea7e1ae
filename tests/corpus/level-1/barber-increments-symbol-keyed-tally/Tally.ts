export const LOST = Symbol('lost');
const SERVED = Symbol('served');
const WAIT = Symbol('wait');

export class Tally {
  public [LOST] = 0;
  private [SERVED] = 0;
  private [WAIT] = 0;

  public servedAfter(wait: number): void {
    this[SERVED]++;
    this[WAIT] += wait;
  }

  public [Symbol.toPrimitive](): string {
    return `${(this[WAIT] / this[SERVED]).toFixed(3)} ${this[SERVED]} ${this[LOST]}`;
  }
}
