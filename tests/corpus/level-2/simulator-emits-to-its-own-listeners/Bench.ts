export class Bench {
  #people: number[] = [];

  get full(): boolean { return this.#people.length >= 1; }
  sit(time: number): void { this.#people.push(time); }
  stand(): number | undefined { return this.#people.shift(); }
}
