import { CUSTOMER_DONE } from './Constants';
import { Simulator } from './Simulator';

export class Shop {
  private sim!: Simulator;
  private serviceTime = 0;
  private state = 0; // 0 idle, 1 serving, 2 serving + waiting
  private timeStartedWaiting = 0;
  private totals = [0, 0, 0];
  setSimulator(sim: Simulator): void { this.sim = sim; }
  setServiceTime(t: number): void { this.serviceTime = t; }
  arrive(time: number): void {
    if (this.state == 2) { this.totals[2]++; return; }
    this.state++;
    if (this.state == 1) { this.serveCustomer(time); } else { this.timeStartedWaiting = time; }
  }
  done(time: number): void {
    this.state--;
    if (this.state == 1) { this.totals[0] += time - this.timeStartedWaiting; this.serveCustomer(time); }
  }
  private serveCustomer(time: number): void {
    this.totals[1]++;
    this.sim.createEvent(time + this.serviceTime, CUSTOMER_DONE);
  }
  toString(): string { return (this.totals[0] / (this.totals[1] || 1)).toFixed(3) + ' ' + this.totals[1] + ' ' + this.totals[2]; }
}
