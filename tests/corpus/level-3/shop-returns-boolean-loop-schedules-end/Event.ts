export class Event {
  constructor(private time: number, private arrival: boolean) {}
  getTime() { return this.time; }
  isArrival() { return this.arrival; }
}
