import { ShopState } from './ShopState';
import { Idle } from './Idle';
import { Full } from './Full';

export class Busy implements ShopState {
  arrive(t: number): ShopState { return new Full(t); }
  done(): ShopState { return new Idle(); }
}
