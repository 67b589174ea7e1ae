export class Event {
  constructor(readonly time: number, readonly eventType: number) {}
}
