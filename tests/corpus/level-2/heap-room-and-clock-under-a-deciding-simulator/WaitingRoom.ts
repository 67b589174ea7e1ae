export class WaitingRoom {
  private readonly since: number[] = [];

  constructor(private readonly seats: number) {}

  isFull(): boolean { return this.since.length >= this.seats; }
  isEmpty(): boolean { return this.since.length === 0; }
  enter(now: number): void { this.since.push(now); }
  exit(now: number): number { return now - this.since.shift()!; }
}
