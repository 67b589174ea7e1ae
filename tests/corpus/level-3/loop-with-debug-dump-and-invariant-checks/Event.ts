export class Event {
  constructor(readonly time: number, readonly done: boolean) {}
  toString(): string { return `${this.done ? 'DONE' : 'ARR'}@${this.time}`; }
}
