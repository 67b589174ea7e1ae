export class Event {
  public constructor(public readonly time: number, public readonly kind: 'arrival' | 'done') {
    Object.freeze(this);
  }
}
