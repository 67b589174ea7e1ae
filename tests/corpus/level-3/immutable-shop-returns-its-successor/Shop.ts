import { Event } from './Event';
import { Pair } from './Pair';
import { Score } from './Score';

export type Step = Pair<Shop, readonly Event[]>;

/** Never changes. Every operation gives a new shop and the events that follow. */
export class Shop {
  constructor(
    private readonly busy = false,
    private readonly seatedAt: number | null = null,
    readonly score = Score.ZERO,
  ) {}

  arrive(time: number): Step {
    return !this.busy ? this.serve(time, time)
      : this.seatedAt === null ? Pair.of(new Shop(true, time, this.score), [])
      : Pair.of(new Shop(true, this.seatedAt, this.score.withLost()), []);
  }

  done(time: number): Step {
    return this.seatedAt === null
      ? Pair.of(new Shop(false, null, this.score), [])
      : this.serve(time, this.seatedAt);
  }

  private serve(time: number, arrived: number): Step {
    return Pair.of(new Shop(true, null, this.score.withServed(time - arrived)), [Event.done(time + 1)]);
  }
}
