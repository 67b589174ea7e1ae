import { Order, Worker } from './Worker';

// Mixin from the TS handbook. Next lab I only need to change the number.
export function withSeats(Base: typeof Worker, seats: number): typeof Worker {
  return class extends Base {
    private sitting: number[] = [];

    protected override overflow(now: number): Order[] {
      if (this.sitting.length === seats) return super.overflow(now);
      this.sitting.push(now);
      return [];
    }

    override done(now: number): Order[] {
      const orders = super.done(now);
      return this.sitting.length ? this.begin(this.sitting.shift()!, now) : orders;
    }
  };
}
