export default class WaitingRoom<T> {
  private readonly seats: T[] = [];

  constructor(private readonly capacity: number) {}

  public offer(person: T): boolean {
    if (this.seats.length === this.capacity) return false;
    this.seats.push(person);
    return true;
  }

  public poll(): T | undefined { return this.seats.shift(); }
}
