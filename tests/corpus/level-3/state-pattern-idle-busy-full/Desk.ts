import { Timeline } from './Timeline';

export class Desk {
  private wait = 0;
  private served = 0;
  private lost = 0;
  constructor(private readonly timeline: Timeline) {}
  start(t: number, since: number): void { this.served++; this.wait += t - since; this.timeline.add(t + 1, 'done'); }
  refuse(): void { this.lost++; }
  toString(): string { return `${(this.wait / Math.max(this.served, 1)).toFixed(3)} ${this.served} ${this.lost}`; }
}
