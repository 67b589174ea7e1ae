import { Event, EventList } from './EventList';

export class Server {
  private occupied = false;
  private line: number[] = [];
  private served = 0;
  private waited = 0;

  constructor(private lineLimit: number, private events: EventList) {}

  tryServe(arrival: number, now: number): boolean {
    if (this.occupied) return false;
    this.occupied = true;
    this.served++;
    this.waited += now - arrival;
    this.events.add(new Event(now + 1, this));
    return true;
  }

  tryQueue(arrival: number): boolean {
    if (this.line.length >= this.lineLimit) return false;
    this.line.push(arrival);
    return true;
  }

  finish(now: number): void {
    this.occupied = false;
    if (this.line.length > 0) this.tryServe(this.line.shift()!, now);
  }

  getServed(): number { return this.served; }
  getWaited(): number { return this.waited; }
}
