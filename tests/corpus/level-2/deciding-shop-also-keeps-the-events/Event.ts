export class Event {
  private constructor(public readonly time: number, public readonly arrival: boolean) {}

  public static arrivalAt(time: number): Event {
    return new Event(time, true);
  }

  public static doneAt(time: number): Event {
    return new Event(time, false);
  }
}
