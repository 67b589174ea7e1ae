import assert from 'node:assert';
import { Counter } from './Counter';

export interface ShopState {
  arrive(time: number, counter: Counter): ShopState;
  done(time: number, counter: Counter): ShopState;
}

export class Idle implements ShopState {
  arrive(time: number, counter: Counter): ShopState {
    counter.serveCustomer(time, time);
    return new Busy();
  }

  done(): ShopState {
    return assert.fail('Nobody is being served');
  }
}

export class Busy implements ShopState {
  arrive(time: number): ShopState {
    return new Full(time);
  }

  done(): ShopState {
    return new Idle();
  }
}

export class Full implements ShopState {
  constructor(private readonly timeStartedWaiting: number) {}

  arrive(_time: number, counter: Counter): ShopState {
    counter.customerLeaves();
    return this;
  }

  done(time: number, counter: Counter): ShopState {
    counter.serveCustomer(time, this.timeStartedWaiting);
    return new Busy();
  }
}
