export class Bench {
  #since: number[] = [];
  #waited = 0;
  #turnedAway = 0;

  get empty(): boolean { return this.#since.length === 0; }
  get waited(): number { return this.#waited; }
  get turnedAway(): number { return this.#turnedAway; }

  sit(now: number): void { this.#since.push(now); }

  stand(now: number): void { this.#waited += now - this.#since.shift()!; }

  turnAway(): void { this.#turnedAway++; }
}
