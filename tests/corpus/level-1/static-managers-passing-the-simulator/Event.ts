export class Event {
  public static readonly ARRIVE = 1;
  public static readonly DONE = 2;
  constructor(public time: number, public eventType: number) {}
}
