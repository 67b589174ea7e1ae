import { Desk } from './Desk';

export interface Event {
  readonly time: number;
  applyTo(desk: Desk): Completion | null;
}

export class Arrival implements Event {
  constructor(readonly time: number) {}

  applyTo(desk: Desk): Completion | null { return desk.take(this.time); }
}

export class Completion implements Event {
  constructor(readonly time: number) {}

  applyTo(desk: Desk): Completion | null { return desk.free(this.time); }
}
