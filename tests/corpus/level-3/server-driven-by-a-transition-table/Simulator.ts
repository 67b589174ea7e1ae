import { Event } from './Event';
import { Server } from './Server';

export class Simulator {
  // latest first, so that pop() gives the earliest
  private readonly stack: Event[] = [];

  schedule(event: Event): void {
    this.stack.push(event);
    for (let i = this.stack.length - 1; i > 0 && this.stack[i - 1].time <= event.time; i--) {
      [this.stack[i - 1], this.stack[i]] = [this.stack[i], this.stack[i - 1]];
    }
  }

  drive(server: Server): void {
    while (this.stack.length) {
      const followUp = server.fire(this.stack.pop()!);
      if (followUp) this.schedule(followUp);
    }
  }
}
