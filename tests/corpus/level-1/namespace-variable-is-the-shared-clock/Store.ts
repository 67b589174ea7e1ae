import { Runner } from './Runner';
import { World } from './World';

export class Store {
  private state: 'empty' | 'serving' | 'full' = 'empty';
  private satDown = 0;
  private readonly totals = { wait: 0, served: 0, lost: 0 };

  public constructor(private readonly runner: Runner) {}

  public onArrival(): void {
    switch (this.state) {
      case 'empty':
        this.startService();
        break;
      case 'serving':
        [this.state, this.satDown] = ['full', World.now];
        break;
      default:
        this.totals.lost++;
    }
  }

  public report({ wait, served, lost } = this.totals): string {
    return `${(wait / served).toFixed(3)} ${served} ${lost}`;
  }

  private onDone(): void {
    if (this.state === 'full') {
      this.totals.wait += World.now - this.satDown;
      this.startService();
    } else {
      this.state = 'empty';
    }
  }

  private startService(): void {
    this.state = 'serving';
    this.totals.served++;
    this.runner.queue(World.now + World.SERVICE_TIME, () => this.onDone());
  }
}
