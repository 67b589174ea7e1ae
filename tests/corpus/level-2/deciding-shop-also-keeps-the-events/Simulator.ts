import { Shop } from './Shop';

/** Only runs the loop, the shop does the thinking. */
export class Simulator {
  public constructor(private readonly shop: Shop) {}

  public run(): void {
    while (this.shop.isOpen()) {
      const event = this.shop.nextEvent();
      if (event.arrival) {
        this.shop.customerArrives(event.time);
      } else {
        this.shop.customerDone(event.time);
      }
    }
  }
}
