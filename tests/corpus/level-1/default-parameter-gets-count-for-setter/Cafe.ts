import { Score } from './Score';

export class Cafe {
  private readonly inside: number[] = [];

  public constructor(private readonly score: Score) {}

  public admit(now: number): number | undefined {
    if (this.inside.length === 2) {
      this.turnAway();
      return undefined;
    }
    return this.inside.push(now) === 1 ? this.brew(now) : undefined;
  }

  public release(now: number): number | undefined {
    this.inside.shift();
    return this.inside.length > 0 ? this.brew(now) : undefined;
  }

  private brew(now: number, [arrived] = this.inside): number {
    this.score.addWait(now - arrived);
    return now + 1;
  }

  private turnAway(total = this.score.getLost() + 1): void {
    this.score.setLost(total);
  }
}
