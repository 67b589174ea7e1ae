export class Room {
  #occupancy = 0;
  #entries = 0;

  protected get occupancy(): number {
    return this.#occupancy;
  }

  protected set occupancy(value: number) {
    this.#occupancy = value;
  }

  protected get entries(): number {
    return this.#entries;
  }

  protected set entries(value: number) {
    this.#entries = value;
  }
}
