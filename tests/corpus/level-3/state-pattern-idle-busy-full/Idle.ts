import assert from 'node:assert';
import { ShopState } from './ShopState';
import { Busy } from './Busy';
import { Desk } from './Desk';

export class Idle implements ShopState {
  arrive(t: number, desk: Desk): ShopState { desk.start(t, t); return new Busy(); }
  done(): ShopState { return assert.fail('nobody is being served'); }
}
