import { Event } from './Event';

export class Server {
  private busy = false;
  private waitingSince: number[] = [];
  private wait = 0;
  private served = 0;
  private lost = 0;
  arrive(t: number): Event | undefined {
    if (!this.busy) return this.serve(t);
    if (this.waitingSince.length === 0) this.waitingSince.push(t); else this.lost++;
    return undefined;
  }
  hasWaitingCustomer(): boolean { return this.waitingSince.length > 0; }
  serveWaitingCustomer(t: number): Event { this.wait += t - this.waitingSince.pop()!; return this.serve(t); }
  goIdle(): void { this.busy = false; }
  private serve(t: number): Event { this.busy = true; this.served++; return Event.done(t + 1); }
  report(): string { return `${(this.served > 0 ? this.wait / this.served : 0).toFixed(3)} ${this.served} ${this.lost}`; }
}
