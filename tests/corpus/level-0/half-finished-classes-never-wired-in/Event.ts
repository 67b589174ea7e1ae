export class Event {
  constructor(public time: number, public eventType: number) {}
}
