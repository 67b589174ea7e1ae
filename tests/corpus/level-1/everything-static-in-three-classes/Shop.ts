import { Stats } from './Stats';
import { Simulator } from './Simulator';

export class Shop {
  private static busy = false;
  private static seat: number[] = [];
  public static arrive(t: number): void {
    if (!Shop.busy) Shop.serve(t, t);
    else if (Shop.seat.length < 1) Shop.seat.push(t);
    else Stats.lose();
  }
  public static done(t: number): void {
    Shop.busy = false;
    const since = Shop.seat.shift();
    if (since !== undefined) Shop.serve(t, since);
  }
  private static serve(t: number, since: number): void {
    Shop.busy = true;
    Stats.serve(t - since);
    Simulator.schedule(t + 1, false);
  }
}
