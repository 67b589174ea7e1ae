import type { Snapshot } from "./Snapshot";

export type Change = readonly [Snapshot, readonly Moment[]];

export class Moment {
  private constructor(readonly time: number, private readonly effect: (s: Snapshot) => Change) {}

  static arrival(time: number): Moment {
    return new Moment(time, (s) => s.afterArrival(time));
  }

  static completion(time: number): Moment {
    return new Moment(time, (s) => s.afterCompletion(time));
  }

  applyTo(snapshot: Snapshot): Change {
    return this.effect(snapshot);
  }
}
