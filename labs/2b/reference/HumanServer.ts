import { TimeServer } from 'labkit/engine';
import { Rests } from './Rests';
import { Server } from './Server';
import { Trace } from './Trace';

/** A server who takes any customer, and may rest after a service. */
export class HumanServer extends Server {
  /** Makes an idle server, who appears in the trace under this id. */
  public constructor(
    clock: TimeServer,
    longestQueue: number,
    private readonly id: number,
    private readonly rests: Rests,
    private readonly trace: Trace,
  ) {
    super(clock, longestQueue);
  }

  /** Rests if a rest is due, whether or not anyone waits. */
  protected override afterService(): void {
    if (this.rests.drawWhetherDue()) {
      this.rest();
    } else {
      this.serveNext();
    }
  }

  /** Starts a rest, and schedules its end. */
  private rest(): void {
    const now = this.clock.currentTime();
    this.trace.recordRest(now, this.id, 'rests');
    this.clock.enqueue(now + this.rests.drawLength(), { run: () => this.comeBack() });
  }

  /** Ends a rest, and turns to whoever waits. */
  private comeBack(): void {
    this.trace.recordRest(this.clock.currentTime(), this.id, 'returns');
    this.serveNext();
  }
}
