import assert from 'node:assert';
import { Event } from './Event';

export class Server {
  private busy = false;
  private since: number | null = null;
  private waits: number[] = [];
  private lost = 0;

  arrive(time: number, future: Event[]): void {
    if (!this.busy) this.begin(time, time, future);
    else if (this.since === null) this.since = time;
    else this.lost++;
  }

  done(time: number, future: Event[]): void {
    assert(this.busy, 'done but idle?');
    this.busy = false;
    if (this.since !== null) {
      this.begin(time, this.since, future);
      this.since = null;
    }
  }

  private begin(time: number, arrived: number, future: Event[]): void {
    this.busy = true;
    this.waits.push(time - arrived);
    future.push(new Event(time + 1, 'done'));
  }

  summary(): string {
    const n = this.waits.length;
    return `${(n ? this.waits.reduce((a, b) => a + b, 0) / n : 0).toFixed(3)} ${n} ${this.lost}`;
  }
}
