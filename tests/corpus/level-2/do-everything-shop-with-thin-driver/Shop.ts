import { Steppable } from "./EventLoop";

export class Shop implements Steppable {
  #pending: [time: number, isArrival: boolean][] = [];
  #inside: number[] = []; // arrival times; the first is being served
  #waited = 0;
  #served = 0;
  #lost = 0;

  expect(time: number): void {
    this.#post(time, true);
  }

  hasWork(): boolean {
    return this.#pending.length > 0;
  }

  step(): void {
    const [now, isArrival] = this.#pending.shift()!;
    if (!isArrival) {
      this.#inside.shift();
      if (this.#inside.length > 0) this.#serveFront(now);
    } else if (this.#inside.length === 2) {
      this.#lost++;
    } else {
      this.#inside.push(now);
      if (this.#inside.length === 1) this.#serveFront(now);
    }
  }

  result(): string {
    return `${(this.#waited / (this.#served || 1)).toFixed(3)} ${this.#served} ${this.#lost}`;
  }

  #serveFront(now: number): void {
    this.#waited += now - this.#inside[0];
    this.#served++;
    this.#post(now + 1, false);
  }

  #post(time: number, isArrival: boolean): void {
    this.#pending.push([time, isArrival]);
    this.#pending.sort((a, b) => a[0] - b[0]);
  }
}
