/**
 * I noticed that events are not needed: it is enough to remember when the
 * last accepted customer starts and finishes.
 */
export class Server {
  private lastStart = -Infinity;
  private freeAt = -Infinity;

  constructor(private readonly serviceTime: number) {}

  /** Returns the wait, or null if there is no room. */
  book(arrival: number): number | null {
    if (this.seatUsed && arrival <= this.lastStart) {
      return null;
    }
    this.seatUsed = arrival <= this.freeAt;
    this.lastStart = Math.max(arrival, this.freeAt);
    this.freeAt = this.lastStart + this.serviceTime;
    return this.lastStart - arrival;
  }

  private seatUsed = false;
}
