export interface Scheduler {
  schedule(event: Event): void;
}

export abstract class Event {
  public constructor(protected readonly time: number) {}

  public static compare(a: Event, b: Event): number {
    return a.time - b.time;
  }

  public abstract run(scheduler: Scheduler): void;
}
