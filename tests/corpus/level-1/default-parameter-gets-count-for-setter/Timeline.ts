import { Cafe } from './Cafe';

export class Timeline {
  private readonly moments: { time: number; isEnd: boolean }[] = [];

  public constructor(private readonly cafe: Cafe) {}

  public add(time: number, isEnd = false): void {
    this.moments.push({ time, isEnd });
    this.moments.sort((a, b) => b.time - a.time);
  }

  public play(): void {
    while (this.moments.length !== 0) {
      this.step();
    }
  }

  private step({ time, isEnd } = this.moments.pop()!): void {
    const end = isEnd ? this.cafe.release(time) : this.cafe.admit(time);
    if (end !== undefined) {
      this.add(end, true);
    }
  }
}
