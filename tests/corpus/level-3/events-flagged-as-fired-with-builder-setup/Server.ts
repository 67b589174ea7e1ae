import { Event } from './Event';

export class Server {
  private busy = false;
  private waitingSince?: number;
  private totalWait = 0;
  private served = 0;
  private lost = 0;

  constructor(private readonly serviceTime: number) {}

  arrivalAt(time: number): Event {
    return new Event(time, (now) => {
      if (!this.busy) return this.serve(now);
      if (this.waitingSince === undefined) this.waitingSince = now;
      else this.lost++;
    });
  }

  private serve(now: number): Event {
    this.busy = true;
    this.served++;
    return new Event(now + this.serviceTime, (end) => {
      this.busy = false;
      if (this.waitingSince === undefined) return;
      this.totalWait += end - this.waitingSince;
      this.waitingSince = undefined;
      return this.serve(end);
    });
  }

  toString(): string {
    const average = this.served === 0 ? 0 : this.totalWait / this.served;
    return `${average.toFixed(3)} ${this.served} ${this.lost}`;
  }
}
