export class Customer {
  private startedAt = NaN;

  constructor(private readonly arrivedAt: number) {}

  /** Returns when the service will be over. */
  beginService(now: number, duration: number): number {
    if (!Number.isNaN(this.startedAt)) throw new Error('served twice');
    this.startedAt = now;
    return now + duration;
  }

  get waited(): number {
    return this.startedAt - this.arrivedAt;
  }
}
