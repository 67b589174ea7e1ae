export enum Kind { ARRIVE, DONE }

export class Event {
  constructor(readonly time: number, readonly kind: Kind) {}
}
