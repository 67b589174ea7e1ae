export default class Clock {
  private current = 0;

  public now(): number { return this.current; }

  public advanceTo(time: number): void {
    if (time < this.current) {
      throw new RangeError('The clock cannot go back.');
    }
    this.current = time;
  }
}
