import { EventVisitor, Event } from './events/Event';
import { Arrival } from './events/Arrival';
import { Completion } from './events/Completion';

export class Shop implements EventVisitor<Event[]> {
  private busy = false;
  private waiter: { since: number } | null = null;
  private readonly waits: number[] = [];
  private turnedAway = 0;

  public visitArrival({ time }: Arrival): Event[] {
    if (!this.busy) return this.begin(time, 0);
    if (this.waiter) this.turnedAway++;
    else this.waiter = { since: time };
    return [];
  }

  public visitCompletion({ time }: Completion): Event[] {
    this.busy = false;
    if (!this.waiter) return [];
    const wait = time - this.waiter.since;
    this.waiter = null;
    return this.begin(time, wait);
  }

  public getWaits(): number[] { return [...this.waits]; }
  public getTurnedAway(): number { return this.turnedAway; }

  private begin(time: number, wait: number): Event[] {
    this.busy = true;
    this.waits.push(wait);
    return [new Completion(time + 1)];
  }
}
