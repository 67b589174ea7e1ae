import assert from 'node:assert';

export class Clock {
  private time = 0;

  public now(): number {
    return this.time;
  }

  public advanceTo(time: number): void {
    assert(time >= this.time, 'time cannot go backwards');
    this.time = time;
  }
}
