import { Moment } from "./Moment";
import { Snapshot } from "./Snapshot";

export class Future {
  private constructor(private readonly moments: readonly Moment[]) {}

  static of(moments: readonly Moment[]): Future {
    return new Future(moments.toSorted((a, b) => a.time - b.time));
  }

  playOn(start: Snapshot): Snapshot {
    let future: Future = this;
    let snapshot = start;
    while (future.moments.length > 0) {
      const [first, ...rest] = future.moments;
      const [next, caused] = first.applyTo(snapshot);
      snapshot = next;
      future = Future.of([...rest, ...caused]);
    }
    return snapshot;
  }
}
