import { Stats } from './Stats';

export class Customer {
  constructor(private readonly arrived: number) {}

  public beServed(now: number): void {
    Stats.totalServed++;
    Stats.totalWaitingTime += now - this.arrived;
  }

  public leave(): void {
    Stats.totalLost++;
  }
}
