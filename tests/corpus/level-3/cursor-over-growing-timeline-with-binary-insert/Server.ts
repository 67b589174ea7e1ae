import { Event } from './Event';

export class Server {
  private occupancy = 0;
  private lastSeated = 0;
  private waited = 0;
  private served = 0;
  private lost = 0;

  /** Returns when the service that starts now will end, or NaN if none starts. */
  process(event: Event): number {
    return event.label === 'arrives' ? this.someoneIn(event.time) : this.someoneOut(event.time);
  }

  private someoneIn(now: number): number {
    if (this.occupancy === 2) {
      this.lost++;
      return NaN;
    }
    this.occupancy++;
    this.lastSeated = now;
    return this.occupancy === 1 ? this.start(now) : NaN;
  }

  private someoneOut(now: number): number {
    this.occupancy--;
    return this.occupancy === 1 ? this.start(now) : NaN;
  }

  private start(now: number): number {
    this.waited += now - this.lastSeated;
    this.served++;
    return now + 1;
  }

  score(): string {
    return `${(this.waited / Math.max(1, this.served)).toFixed(3)} ${this.served} ${this.lost}`;
  }
}
