import { ShopState } from './ShopState';
import { Idle } from './Idle';
import { Desk } from './Desk';

export class Shop {
  private state: ShopState = new Idle();
  constructor(private readonly desk: Desk) {}
  arrive(t: number): void { this.state = this.state.arrive(t, this.desk); }
  done(t: number): void { this.state = this.state.done(t, this.desk); }
}
