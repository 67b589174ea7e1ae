import { Desk } from './Desk';

export class Day {
  private readonly times: readonly number[];

  public constructor(times: readonly number[]) {
    this.times = Object.freeze([...times].sort((a, b) => a - b));
  }

  public unfold(desk: Desk): Promise<void> {
    return this.times.reduce(
      (earlier, time) => earlier.then(() => desk.visit(time)),
      Promise.resolve(),
    );
  }
}
