import { Counter } from './Stations';

export abstract class Event {
  constructor(readonly time: number) {}
}

export class Arrival extends Event {}

export class Finish extends Event {
  constructor(time: number, readonly counter: Counter) { super(time); }
}

/** Always last. Tells the loop to stop. */
export class Closing extends Event {
  constructor() { super(Infinity); }
}
