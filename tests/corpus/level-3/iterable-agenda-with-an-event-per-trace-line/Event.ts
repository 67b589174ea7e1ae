import { Customer } from './Customer';
import { Shop } from './Shop';

export abstract class Event {
  constructor(readonly time: number, protected readonly customer: Customer) {}

  abstract next(shop: Shop): Event | null;

  protected abstract action(): string;

  toString(): string {
    return `${this.time.toFixed(3).padStart(6)} ${this.customer.id} ${this.action()}`;
  }
}

export class Arrives extends Event {
  override next(shop: Shop): Event {
    return shop.route(this.customer, this.time);
  }

  protected override action(): string {
    return 'arrives';
  }
}

export class Served extends Event {
  override next(shop: Shop): Event {
    return new Done(shop.serveCustomer(this.customer, this.time), this.customer);
  }

  protected override action(): string {
    return 'served';
  }
}

export class Waits extends Event {
  override next(shop: Shop): null {
    shop.makeCustomerWait(this.customer);
    return null;
  }

  protected override action(): string {
    return 'waits';
  }
}

export class Leaves extends Event {
  override next(shop: Shop): null {
    shop.customerLeaves();
    return null;
  }

  protected override action(): string {
    return 'leaves';
  }
}

export class Done extends Event {
  override next(shop: Shop): Event | null {
    return shop.release(this.time);
  }

  protected override action(): string {
    return 'done';
  }
}
