import { Scheduler } from './Scheduler';
import { Station } from './Station';
import { Bench } from './Bench';

export class Till extends Station {
  private busy = false;
  private n = 0;
  private wait = 0;
  constructor(private scheduler: Scheduler, private bench: Bench) { super(bench); }
  protected canTake(): boolean { return !this.busy; }
  protected take(t: number): void { this.serve(t, t); }
  serve(now: number, since: number): void {
    this.busy = true;
    this.n++;
    this.wait += now - since;
    this.scheduler.schedule(now + 1, end => { this.busy = false; this.bench.sendNext(this, end); });
  }
  summary(): string { return `${(this.n ? this.wait / this.n : 0).toFixed(3)} ${this.n}`; }
}
