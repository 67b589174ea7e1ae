import { Moment } from './Moment';
import { Shop } from './Shop';

export class History {
  private shop = new Shop();
  private future: readonly Moment[];

  public constructor(moments: readonly Moment[]) {
    this.future = Object.freeze([...moments]);
  }

  public unfold(): Shop {
    while (this.future.length > 0) {
      const [{ kind, time }, ...rest] = this.future.toSorted((a, b) => a.time - b.time);
      let caused: Moment[];
      [this.shop, ...caused] = this.shop[kind](time);
      this.future = Object.freeze([...rest, ...caused]);
    }
    return this.shop;
  }
}
