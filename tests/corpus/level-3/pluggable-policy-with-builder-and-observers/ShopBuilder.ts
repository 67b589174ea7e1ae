import { Policy, BoundedQueuePolicy } from './Policy';
import { Observer } from './Observer';
import { Shop } from './Shop';

export class ShopBuilder {
  private readonly observers: Observer[] = [];

  constructor(private readonly policy: Policy = new BoundedQueuePolicy(1)) {}

  watchedBy(observer: Observer): this {
    this.observers.push(observer);
    return this;
  }

  build(): Shop {
    return new Shop(this.policy, [...this.observers]);
  }
}
