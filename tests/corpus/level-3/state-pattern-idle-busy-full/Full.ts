import { ShopState } from './ShopState';
import { Busy } from './Busy';
import { Desk } from './Desk';

export class Full implements ShopState {
  constructor(private readonly since: number) {}
  arrive(_t: number, desk: Desk): ShopState { desk.refuse(); return this; }
  done(t: number, desk: Desk): ShopState { desk.start(t, this.since); return new Busy(); }
}
