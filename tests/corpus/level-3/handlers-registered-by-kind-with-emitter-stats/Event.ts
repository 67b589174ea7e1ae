export type Kind = 'arrive' | 'done';

export class Event {
  constructor(readonly time: number, readonly kind: Kind) {}
}
