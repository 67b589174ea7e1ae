import { EventVisitor, Arrival, Done } from './Event';
import { Simulator } from './Simulator';

export class Shop implements EventVisitor {
  private serving = false;
  private waiter: Arrival | null = null;
  private wait = 0;
  private served = 0;
  private lost = 0;

  constructor(private readonly sim: Simulator) {}

  visitArrival(e: Arrival): void {
    if (this.serving) {
      if (this.waiter) this.lost++;
      else this.waiter = e;
    } else {
      this.serve(e, e.getTime());
    }
  }

  visitDone(e: Done): void {
    this.serving = false;
    if (this.waiter) this.serve(this.waiter, e.getTime());
    this.waiter = null;
  }

  private serve(who: Arrival, now: number): void {
    this.serving = true;
    this.served++;
    this.wait += now - who.getTime();
    this.sim.schedule(new Done(now + 1));
  }

  printResult(): void {
    console.log(`${(this.wait / (this.served || 1)).toFixed(3)} ${this.served} ${this.lost}`);
  }
}
