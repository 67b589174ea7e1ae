import { CUSTOMER_ARRIVE } from './Constants';
import { Shop } from './Shop';

export class Runner {
  constructor(private shop: Shop) {}

  run(): void {
    while (this.shop.hasEvents()) {
      const event = this.shop.getNextEarliestEvent();
      if (event.eventType === CUSTOMER_ARRIVE) {
        this.shop.customerArrives(event.time);
      } else {
        this.shop.customerDone(event.time);
      }
    }
  }
}
