export class WaitingRoom {
  #seats: number[] = [];

  constructor(private readonly capacity: number) {}

  get full(): boolean { return this.#seats.length >= this.capacity; }
  get empty(): boolean { return this.#seats.length === 0; }

  enter(now: number): void { this.#seats.push(now); }
  exit(): number { return this.#seats.shift()!; }
}
