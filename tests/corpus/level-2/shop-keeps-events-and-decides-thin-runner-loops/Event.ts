export class Event {
  private constructor(private time: number, private arrival: boolean) {}

  static arrival(time: number): Event { return new Event(time, true); }
  static done(time: number): Event { return new Event(time, false); }

  getTime(): number { return this.time; }
  isArrival(): boolean { return this.arrival; }
  isBefore(e: Event): boolean { return this.time < e.time; }
}
