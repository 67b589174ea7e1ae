import { MinHeap } from './MinHeap';
import { Till } from './Till';
import { Line } from './Line';

export class Controller {
  private heap = new MinHeap<[number, boolean]>(e => e[0]);
  private till = new Till();
  private line = new Line(1);
  private lost = 0;
  arrival(t: number): void { this.heap.push([t, true]); }
  run(): string {
    while (this.heap.size() > 0) {
      const [t, arriving] = this.heap.pop();
      if (arriving) this.onArrive(t); else this.onDone(t);
    }
    return `${(this.line.waited() / (this.till.count() || 1)).toFixed(3)} ${this.till.count()} ${this.lost}`;
  }
  private onArrive(t: number): void {
    const free = this.till.available();
    const full = this.line.full();
    if (free) { this.till.occupy(); this.heap.push([t + 1, false]); }
    else if (full) this.lost++;
    else this.line.join(t);
  }
  private onDone(t: number): void {
    this.till.vacate();
    if (this.line.empty()) return;
    this.line.advance(t);
    this.till.occupy();
    this.heap.push([t + 1, false]);
  }
}
