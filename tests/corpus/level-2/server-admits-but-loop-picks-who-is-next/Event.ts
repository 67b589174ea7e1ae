export class Event {
  private constructor(readonly time: number, readonly type: string) {}
  static arrive(t: number): Event { return new Event(t, 'ARRIVE'); }
  static done(t: number): Event { return new Event(t, 'DONE'); }
}
