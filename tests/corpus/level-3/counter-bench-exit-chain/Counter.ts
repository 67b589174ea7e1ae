import { Bench } from './Bench';
import { Customer } from './Customer';
import { Simulator } from './Simulator';
import { Station } from './Station';

export class Counter extends Station {
  private open = true;
  private served = 0;
  private waiting = 0;

  public constructor(private readonly bench: Bench, private readonly sim: Simulator) {
    super(bench);
  }

  public count(): number { return this.served; }
  public averageWait(): number { return this.served ? this.waiting / this.served : 0; }
  protected hasRoom(): boolean { return this.open; }

  protected take(customer: Customer, time: number): void {
    this.open = false;
    this.served++;
    this.waiting += time - customer.arrived;
    customer.announce(time, 'served');
    this.sim.schedule(time + 1, (end) => {
      customer.announce(end, 'done');
      this.open = true;
      this.bench.sendTo(this, end);
    });
  }
}
