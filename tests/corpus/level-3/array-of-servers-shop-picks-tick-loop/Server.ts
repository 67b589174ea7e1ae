import { CONFIG } from './Config';
import { FutureEvents } from './FutureEvents';

export class Server {
  private working = false;
  private readonly line: number[] = [];
  private count = 0;
  private waited = 0;

  isFree(): boolean { return !this.working; }
  hasSeat(): boolean { return this.line.length < CONFIG.seats; }
  getCount(): number { return this.count; }
  getWaited(): number { return this.waited; }

  serve(arrived: number, now: number, events: FutureEvents): void {
    this.working = true;
    this.count++;
    this.waited += now - arrived;
    events.insert({ time: now + CONFIG.serviceTime, server: this });
  }

  hold(arrived: number): void { this.line.push(arrived); }

  done(now: number, events: FutureEvents): void {
    this.working = false;
    if (this.line.length > 0) this.serve(this.line.shift()!, now, events);
  }
}
