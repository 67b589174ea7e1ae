import { Constructor } from './Worker';

export const counting = <T extends Constructor>(base: T) => class Counting extends base {
  protected served = 0;
  protected lost = 0;
  protected wait = 0;

  public get totals(): string {
    return `${(this.wait / this.served).toFixed(3)} ${this.served} ${this.lost}`;
  }
};
