import { Effects, State, Idle } from './States';
import { Event } from './Event';

export class Server implements Effects {
  private state: State = new Idle();
  private wait = 0;
  private served = 0;
  private lost = 0;

  constructor(private readonly schedule: (e: Event) => void) {}

  handle(e: Event): void {
    this.state = this.state[e.type](e.time, this);
  }

  startService(now: number, waited: number): void {
    this.served++;
    this.wait += waited;
    this.schedule(new Event('done', now + 1));
  }

  lose(): void { this.lost++; }

  toString(): string {
    return `${(this.served > 0 ? this.wait / this.served : 0).toFixed(3)} ${this.served} ${this.lost}`;
  }
}
