import { Event } from './Event';

export class Shop {
  private upcoming: Event[] = [];
  private busy = false;
  private seatedAt: number | undefined;
  private wait = 0;
  private served = 0;
  private lost = 0;

  expect(time: number): void { this.upcoming.push(Event.arrival(time)); }

  isOpen(): boolean { return this.upcoming.length > 0; }

  takeNext(): Event {
    const first = this.upcoming.reduce((a, b) => (b.isBefore(a) ? b : a));
    this.upcoming = this.upcoming.filter((e) => e !== first);
    return first;
  }

  arrive(now: number): void {
    if (!this.busy) {
      this.serve(now);
    } else if (this.seatedAt === undefined) {
      this.seatedAt = now;
    } else {
      this.lost++;
    }
  }

  finish(now: number): void {
    this.busy = false;
    if (this.seatedAt !== undefined) {
      this.wait += now - this.seatedAt;
      this.seatedAt = undefined;
      this.serve(now);
    }
  }

  private serve(now: number): void {
    this.busy = true;
    this.served++;
    this.upcoming.push(Event.done(now + 1));
  }

  summary(): string {
    return `${(this.wait / this.served).toFixed(3)} ${this.served} ${this.lost}`;
  }
}
