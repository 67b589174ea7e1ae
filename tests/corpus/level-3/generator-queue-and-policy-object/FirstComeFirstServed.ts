import { Event } from './Event';
import { Policy } from './Policy';
import { BoundedQueue } from './BoundedQueue';
import { Lock } from './Lock';
import { Results } from './Results';

export class FirstComeFirstServed implements Policy {
  private readonly server = new Lock();
  private readonly line = new BoundedQueue<number>(1);
  constructor(private readonly results: Results) {}
  arrival(t: number): Event | void {
    if (this.server.tryAcquire()) return this.start(t, t);
    if (!this.line.offer(t)) this.results.lost();
  }
  departure(t: number): Event | void {
    const since = this.line.poll();
    if (since !== undefined) return this.start(t, since);
    this.server.release();
  }
  private start(t: number, since: number): Event {
    this.results.served(t - since);
    return { time: t + 1, run: p => p.departure(t + 1) };
  }
}
