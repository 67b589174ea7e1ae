import assert from 'node:assert';
import { Trace } from './Trace';

export class Server {
  static readonly SERVICE_TIME = 1.0;
  private busy = false;
  private total = 0;
  isBusy(): boolean { return this.busy; }
  serve(id: number, t: number): void { assert(!this.busy); this.busy = true; this.total++; Trace.printStep(t, id, 'served'); }
  rest(): void { assert(this.busy); this.busy = false; }
  get served(): number { return this.total; }
}
