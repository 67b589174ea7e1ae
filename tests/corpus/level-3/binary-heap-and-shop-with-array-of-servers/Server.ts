import { Event } from './Event';

export class Server {
  private busy = false;
  private readonly queue: number[] = [];
  constructor(private readonly id: number, private readonly maxQueue: number) {}
  isIdle(): boolean { return !this.busy; }
  canQueue(): boolean { return this.queue.length < this.maxQueue; }
  enqueue(t: number): void { this.queue.push(t); }
  start(t: number): Event { this.busy = true; return Event.done(t + 1, this.id); }
  release(): number | undefined { this.busy = false; return this.queue.shift(); }
}
