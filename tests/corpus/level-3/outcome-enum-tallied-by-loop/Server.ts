import { Outcome } from './Outcome';

export class Server {
  private busy = false;
  private since: number | undefined = undefined;
  admit(time: number): Outcome {
    if (!this.busy) { this.busy = true; return Outcome.SERVED; }
    if (this.since === undefined) { this.since = time; return Outcome.WAITS; }
    return Outcome.LEAVES;
  }
  /** Ends a service and starts the next one if there is one. */
  finish(time: number): { waited: number } | null {
    if (this.since === undefined) { this.busy = false; return null; }
    const waited = time - this.since;
    this.since = undefined;
    return { waited };
  }
}
