export class Event {
  constructor(readonly time: number, readonly serverIndex: number = -1) {}
  isArrival(): boolean { return this.serverIndex === -1; }
}
