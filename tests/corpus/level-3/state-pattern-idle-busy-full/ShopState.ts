import { Desk } from './Desk';

export interface ShopState {
  arrive(t: number, desk: Desk): ShopState;
  done(t: number, desk: Desk): ShopState;
}
