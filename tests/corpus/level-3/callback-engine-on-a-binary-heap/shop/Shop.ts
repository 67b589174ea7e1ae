import Engine from '../engine/Engine';

export interface ShopOptions {
  serviceTime: number;
  seats: number;
}

export default class Shop {
  private busy = false;
  private readonly seated: Array<() => void> = [];
  private readonly totals = { wait: 0, served: 0, lost: 0 };

  constructor(private readonly engine: Engine, private readonly options: ShopOptions) {}

  walkIn(): void {
    const arrived = this.engine.now;
    const begin = (): void => {
      this.busy = true;
      this.totals.served++;
      this.totals.wait += this.engine.now - arrived;
      this.engine.after(this.options.serviceTime, this.finish.bind(this));
    };
    if (!this.busy) begin();
    else if (this.seated.length < this.options.seats) this.seated.push(begin);
    else this.totals.lost++;
  }

  results(): { average: number; served: number; lost: number } {
    const { wait, served, lost } = this.totals;
    return { average: served ? wait / served : 0, served, lost };
  }

  private finish(): void {
    this.busy = false;
    this.seated.shift()?.();
  }
}
