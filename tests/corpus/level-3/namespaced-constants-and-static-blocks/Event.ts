export class Event {
  private static nextId: number;

  static {
    Event.nextId = 1;
  }

  private readonly id = Event.nextId++;

  public constructor(public readonly kind: Event.Kind, public readonly time: number) {}

  public compareTo({ time, id }: Event): number {
    return this.time - time || this.id - id;
  }
}

export namespace Event {
  export enum Kind {
    ARRIVAL,
    DONE,
  }
}
