import { CUSTOMER_ARRIVE, Event } from './Event';
import { ShopState, Idle } from './ShopState';
import { Counter } from './Counter';

export class Shop {
  private state: ShopState = new Idle();

  constructor(private readonly counter: Counter) {}

  simulateEvent(event: Event): void {
    this.state = event.eventType === CUSTOMER_ARRIVE
      ? this.state.arrive(event.time, this.counter)
      : this.state.done(event.time, this.counter);
  }
}
