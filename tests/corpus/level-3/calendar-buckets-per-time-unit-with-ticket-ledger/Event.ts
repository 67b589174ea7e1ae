export namespace Events {
  export const ARRIVE = Symbol('arrive');
  export const DONE = Symbol('done');
}

export class Event {
  constructor(private readonly _time: number, private readonly _tag: symbol) {}

  get time(): number { return this._time; }
  get tag(): symbol { return this._tag; }
  get isArrival(): boolean { return this._tag === Events.ARRIVE; }

  static arrive(time: number): Event { return new Event(time, Events.ARRIVE); }
  static done(time: number): Event { return new Event(time, Events.DONE); }
}
