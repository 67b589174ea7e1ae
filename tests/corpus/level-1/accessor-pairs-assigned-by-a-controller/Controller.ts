import { Server } from './Server';
import { Results } from './Results';
import { Engine } from './Engine';

export class Controller {
  private server = new Server();

  constructor(private engine: Engine, private results: Results) {}

  onArrival(now: number): void {
    if (!this.server.busy) this.start(now);
    else if (!this.server.hasWaiting()) this.server.waitingSince = now;
    else this.results.lost++;
  }

  private onDone(now: number): void {
    this.server.busy = false;
    if (this.server.hasWaiting()) {
      this.results.wait += now - this.server.waitingSince;
      this.server.waitingSince = NaN;
      this.start(now);
    }
  }

  private start(now: number): void {
    this.server.busy = true;
    this.results.served++;
    this.engine.at(now + 1, (t) => this.onDone(t));
  }
}
