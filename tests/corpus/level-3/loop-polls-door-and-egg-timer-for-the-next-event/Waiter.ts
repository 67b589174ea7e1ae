import { EggTimer } from './EggTimer';

export interface Options {
  serviceTime: number;
  seats: number;
}

export class Waiter {
  private guests = 0;
  private readonly seated: number[] = [];
  public served = 0;
  public lost = 0;
  public totalWait = 0;

  constructor(private readonly timer: EggTimer, private readonly options: Options) {}

  welcome(now: number): void {
    if (this.guests > this.options.seats) {
      this.lost++;
      return;
    }
    this.seated.push(now);
    if (++this.guests === 1) this.takeOrder(now);
  }

  private takeOrder(now: number): void {
    this.served++;
    this.totalWait += now - this.seated.shift()!;
    this.timer.wind(now, this.options.serviceTime, (end) => {
      if (--this.guests > 0) this.takeOrder(end);
    });
  }
}
