import { Counter } from './Counter';
import type { Simulator } from './Simulator';

export class Customer {
  private wait: number | null = null;

  constructor(private readonly arrival: number, private readonly sim: Simulator) {}

  public enter(counter: Counter): void {
    if (counter.isFree()) {
      this.stepUp(counter, this.arrival);
    } else if (counter.hasSpace()) {
      counter.line.push(this);
    }
    // otherwise just go home
  }

  public getWait(): number | null {
    return this.wait;
  }

  private stepUp(counter: Counter, now: number): void {
    counter.serving = this;
    this.wait = now - this.arrival;
    this.sim.at(now + 1, () => this.exit(counter, now + 1));
  }

  private exit(counter: Counter, now: number): void {
    counter.serving = null;
    counter.line.shift()?.stepUp(counter, now);
  }
}
