import { Statistics } from './Statistics';
import { Trace } from './Trace';

/** One visit to the shop. A customer is told what happens, and reports it. */
export class Customer {
  /** Makes a customer whose service will take `serviceTime`, whoever gives it. */
  public constructor(
    private readonly id: number,
    private readonly arrivalTime: number,
    public readonly serviceTime: number,
    private readonly trace: Trace,
    private readonly statistics: Statistics,
  ) {}

  /** Comes into the shop. */
  public arrive(): void {
    this.trace.record(this.arrivalTime, this.id, 'arrives');
  }

  /** Starts to wait for a server. */
  public wait(): void {
    this.trace.record(this.arrivalTime, this.id, 'waits');
  }

  /** Goes away unserved, and counts as lost. */
  public leave(): void {
    this.trace.record(this.arrivalTime, this.id, 'leaves');
    this.statistics.countLost();
  }

  /** Counts as served, having waited from the arrival until this time. */
  public startService(time: number): void {
    this.trace.record(time, this.id, 'served');
    this.statistics.countServed(time - this.arrivalTime);
  }

  /** Goes away served. */
  public finishService(time: number): void {
    this.trace.record(time, this.id, 'done');
  }
}
