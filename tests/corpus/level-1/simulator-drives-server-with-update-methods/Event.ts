export class Event {
  static readonly ARRIVE = 1;
  static readonly DONE = 2;

  constructor(public readonly time: number, public readonly eventType: number) {}
}
