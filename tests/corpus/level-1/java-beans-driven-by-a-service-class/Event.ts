export class Event {
  public static readonly ARRIVE = 1;
  public static readonly DONE = 2;
  constructor(private time: number, private type: number) {}
  public getTime(): number { return this.time; }
  public getType(): number { return this.type; }
  public compareTo(o: Event): number { return this.time - o.time; }
}
