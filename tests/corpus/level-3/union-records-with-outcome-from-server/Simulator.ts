import { ShopEvent, Outcome } from './types';
import { Statistics } from './Statistics';
import { Server } from './Server';

export class Simulator {
  private readonly events: ShopEvent[];
  private readonly server = new Server();
  private readonly stats = new Statistics();
  private lastCustomerId = 0;

  constructor(times: number[]) {
    this.events = times.map((time) => ({ kind: 'arrive', time }));
  }

  run(): Statistics {
    while (this.events.length > 0) {
      const event = this.getNextEarliestEvent();
      this.record(this.simulateEvent(event), event.time);
    }
    return this.stats;
  }

  private simulateEvent(event: ShopEvent): Outcome {
    if (event.kind === 'arrive') {
      this.printStep(event.time, ++this.lastCustomerId, 'arrives');
      return this.server.arrive(this.lastCustomerId, event.time);
    }
    this.printStep(event.time, event.id, 'done');
    return this.server.finish(event.time);
  }

  private record(outcome: Outcome, time: number): void {
    if (outcome.action === 'idle') {
      return;
    }
    this.printStep(time, outcome.id, outcome.action);
    if (outcome.action === 'served') {
      this.stats.recordServed(outcome.wait);
      this.events.push({ kind: 'done', time: outcome.until, id: outcome.id });
    } else if (outcome.action === 'leaves') {
      this.stats.recordLost();
    }
  }

  private getNextEarliestEvent(): ShopEvent {
    let earliest = 0;
    for (let i = 1; i < this.events.length; i++) {
      if (this.events[i].time < this.events[earliest].time) {
        earliest = i;
      }
    }
    return this.events.splice(earliest, 1)[0];
  }

  /** Prints one line of the trace. */
  private printStep(time: number, id: number, action: string): void {
    console.log(`${time.toFixed(3).padStart(6)} ${id} ${action}`);
  }
}
