export abstract class Event {
  public constructor(public readonly time: number) {}

  public abstract happen(): Event[];
}
