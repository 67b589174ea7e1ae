export class Moment {
  public constructor(public readonly time: number, public readonly kind: 'arrive' | 'finish') {
    Object.freeze(this);
  }
}
