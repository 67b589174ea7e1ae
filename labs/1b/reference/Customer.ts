import { Statistics } from './Statistics';
import { Trace } from './Trace';

/** One visit to the shop. A customer is told what happens, and reports it. */
export class Customer {
  public constructor(
    private readonly id: number,
    private readonly arrivalTime: number,
    private readonly trace: Trace,
    private readonly statistics: Statistics,
  ) {}

  public arrive(): void {
    this.trace.record(this.arrivalTime, this.id, 'arrives');
  }

  public wait(): void {
    this.trace.record(this.arrivalTime, this.id, 'waits');
  }

  public leave(): void {
    this.trace.record(this.arrivalTime, this.id, 'leaves');
    this.statistics.countLost();
  }

  public startService(time: number): void {
    this.trace.record(time, this.id, 'served');
    this.statistics.countServed(time - this.arrivalTime);
  }

  public finishService(time: number): void {
    this.trace.record(time, this.id, 'done');
  }
}
