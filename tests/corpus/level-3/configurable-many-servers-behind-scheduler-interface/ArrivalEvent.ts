import { Customer } from './Customer';
import { Scheduler, Event } from './Event';
import { Shop } from './Shop';

export class ArrivalEvent extends Event {
  public constructor(time: number, private readonly shop: Shop) {
    super(time);
  }

  public override run(scheduler: Scheduler): void {
    this.shop.admit(new Customer(this.time), this.time, scheduler);
  }
}
