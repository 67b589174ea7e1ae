import { Change, Moment } from "./Moment";
import { Score } from "./Score";

/** The shop at one instant. Never changes; every method makes a new one. */
export class Snapshot {
  private constructor(
    private readonly serving: boolean,
    private readonly waitingSince: number | null,
    private readonly score: Score,
  ) {}

  static opening(): Snapshot {
    return new Snapshot(false, null, new Score(0, 0, 0));
  }

  afterArrival(now: number): Change {
    if (!this.serving) return this.serve(now, now);
    return this.waitingSince === null
      ? [new Snapshot(true, now, this.score), []]
      : [new Snapshot(true, this.waitingSince, this.score.plusLost()), []];
  }

  afterCompletion(now: number): Change {
    return this.waitingSince === null
      ? [new Snapshot(false, null, this.score), []]
      : this.serve(this.waitingSince, now);
  }

  summary(): string {
    return this.score.toString();
  }

  private serve(since: number, now: number): Change {
    return [new Snapshot(true, null, this.score.plusServed(now - since)), [Moment.completion(now + 1)]];
  }
}
