import { Diary } from './Diary';
import { LOST, Tally } from './Tally';

export class Barber {
  private cutting = false;
  private readonly bench: number[] = [];

  public constructor(private readonly diary: Diary, private readonly tally: Tally) {}

  public readonly greet = (now: number): void => {
    if (!this.cutting) {
      this.cut(now);
    } else if (this.bench.length === 0) {
      this.bench.push(now);
    } else {
      this.tally[LOST]++;
    }
  };

  private readonly farewell = (now: number): void => {
    this.cutting = false;
    if (this.bench.length > 0) {
      this.cut(now, this.bench.shift());
    }
  };

  private cut(now: number, arrived = now): void {
    this.cutting = true;
    this.tally.servedAfter(now - arrived);
    this.diary.book(now + 1, this.farewell);
  }
}
