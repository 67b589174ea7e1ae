import { IEvent } from './IEvent';
import { ShopImpl } from './ShopImpl';

export class DoneEvent implements IEvent {
  constructor(private time: number, private shop: ShopImpl) {}
  public getTime(): number { return this.time; }
  public run(): void { this.shop.onDone(this.time); }
}
