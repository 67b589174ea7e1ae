import { EventEmitter } from 'node:events';
import { Ticker } from './Ticker';

export class Diner extends EventEmitter<{ served: [wait: number]; lost: [] }> {
  private cooking = false;
  private hungrySince?: number;

  public constructor(private readonly ticker: Ticker) {
    super();
    ticker.on('arrive', this.onArrive.bind(this)).on('done', this.onDone.bind(this));
  }

  private onArrive(time: number): void {
    if (!this.cooking) {
      this.cook(time, 0);
    } else if (this.hungrySince === undefined) {
      this.hungrySince = time;
    } else {
      this.emit('lost');
    }
  }

  private onDone(time: number): void {
    this.cooking = false;
    if (this.hungrySince !== undefined) {
      this.cook(time, time - this.hungrySince);
      delete this.hungrySince;
    }
  }

  private cook(time: number, wait: number): void {
    this.cooking = true;
    this.emit('served', wait);
    this.ticker.schedule('done', time + 1);
  }
}
