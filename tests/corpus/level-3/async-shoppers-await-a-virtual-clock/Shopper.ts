import { VirtualClock } from './VirtualClock';
import { Cashier } from './Cashier';

export class Shopper {
  constructor(private readonly arrival: number) {}

  /** Resolves to the wait, or null for a lost customer. */
  async shop(clock: VirtualClock, cashier: Cashier): Promise<number | null> {
    await clock.until(this.arrival);
    if (!(await cashier.request())) return null;
    const wait = clock.now - this.arrival;
    try {
      await clock.until(clock.now + 1);
      return wait;
    } finally {
      cashier.release();
    }
  }
}
