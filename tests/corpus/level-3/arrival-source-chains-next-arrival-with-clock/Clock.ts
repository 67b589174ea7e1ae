export class Clock {
  private t = 0;
  now(): number { return this.t; }
  advanceTo(t: number): void {
    if (t < this.t) throw new Error('clock went backwards');
    this.t = t;
  }
}
