/** What a state may ask the shop to do. */
export interface Actions {
  serve(arrived: number, now: number): void;
  turnAway(): void;
}

export interface ShopState {
  arrive(now: number, shop: Actions): ShopState;
  done(now: number, shop: Actions): ShopState;
}

export class Idle implements ShopState {
  arrive(now: number, shop: Actions): ShopState {
    shop.serve(now, now);
    return new Busy();
  }

  done(): ShopState {
    throw new Error('nobody is being served');
  }
}

class Busy implements ShopState {
  arrive(now: number): ShopState {
    return new Full(now);
  }

  done(): ShopState {
    return new Idle();
  }
}

class Full implements ShopState {
  constructor(private readonly since: number) {}

  arrive(_now: number, shop: Actions): ShopState {
    shop.turnAway();
    return this;
  }

  done(now: number, shop: Actions): ShopState {
    shop.serve(this.since, now);
    return new Busy();
  }
}
