export abstract class Event {
  constructor(protected readonly time: number) {}

  isBefore(other: Event): boolean {
    return this.time < other.time;
  }

  abstract occur(): void;
}
