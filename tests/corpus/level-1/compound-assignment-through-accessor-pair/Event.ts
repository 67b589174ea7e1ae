export class Event {
  readonly #time: number;
  readonly #action: (time: number) => void;

  public constructor(time: number, action: (time: number) => void) {
    [this.#time, this.#action] = [time, action];
  }

  public compare(other: Event): number {
    return this.#time - other.#time;
  }

  public fire(): void {
    this.#action(this.#time);
  }
}
