import { Event } from './Event';

export class PQ {
  constructor(private readonly xs: readonly Event[] = []) {}
  add(e: Event): PQ { return new PQ([...this.xs.filter(x => x.time <= e.time), e, ...this.xs.filter(x => x.time > e.time)]); }
  poll(): [Event, PQ] { return [this.xs[0], new PQ(this.xs.slice(1))]; }
  isEmpty(): boolean { return this.xs.length === 0; }
}
