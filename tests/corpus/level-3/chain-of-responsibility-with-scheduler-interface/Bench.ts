import { Station } from './Station';
import { Till } from './Till';

export class Bench extends Station {
  private since: number[] = [];
  protected canTake(): boolean { return this.since.length < 1; }
  protected take(t: number): void { this.since.push(t); }
  sendNext(to: Till, now: number): void {
    if (this.since.length > 0) to.serve(now, this.since.shift()!);
  }
}
