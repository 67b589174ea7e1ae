export class Event {
  constructor(public readonly time: number, public readonly eventType: number) {}
}
