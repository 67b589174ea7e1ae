export class Event {
  constructor(public readonly time: number, public readonly kind: "arrival" | "departure") {}

  public compareTo(other: Event): number {
    return this.time - other.time;
  }
}
