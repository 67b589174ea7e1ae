import assert from 'node:assert';
import { DoneEvent } from './DoneEvent';
import { Simulator } from './Simulator';

export class Counter {
  private occupied = false;
  private queuedAt = -1;
  private sumOfWaits = 0;
  private nServed = 0;
  private nLost = 0;

  public enter(time: number, sim: Simulator): void {
    if (!this.occupied) {
      this.start(time, sim);
    } else if (this.queuedAt < 0) {
      this.queuedAt = time;
    } else {
      this.nLost++;
    }
  }

  public callNext(time: number, sim: Simulator): void {
    if (this.queuedAt >= 0) {
      this.sumOfWaits += time - this.queuedAt;
      this.queuedAt = -1;
      this.start(time, sim);
    }
  }

  private start(time: number, sim: Simulator): void {
    assert(!this.occupied);
    this.occupied = true;
    this.nServed++;
    sim.schedule(new DoneEvent(time + 1.0, this));
  }

  public summary(): string {
    const avg = this.nServed === 0 ? 0 : this.sumOfWaits / this.nServed;
    return `${avg.toFixed(3)} ${this.nServed} ${this.nLost}`;
  }
}
