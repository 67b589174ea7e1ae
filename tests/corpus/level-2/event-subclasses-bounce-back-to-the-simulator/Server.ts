import assert from 'node:assert';
import { DoneEvent } from './DoneEvent';

export class Server {
  private busy = false;
  private readonly waiting: number[] = [];

  canServe(): boolean { return !this.busy; }
  canQueue(): boolean { return this.waiting.length === 0; }

  serve(now: number): DoneEvent {
    assert(!this.busy);
    this.busy = true;
    return new DoneEvent(now + 1, this);
  }

  queue(now: number): void {
    if (this.waiting.length > 0) throw new Error('seat is taken');
    this.waiting.push(now);
  }

  finish(): void { this.busy = false; }
  takeWaiting(): number { return this.waiting.pop()!; }
}
