import { Event, Finish } from './Event';

/** A customer is passed along until some station takes them. */
export interface Station {
  visit(now: number): Event[];
}

export class Exit implements Station {
  private count = 0;

  visit(): Event[] {
    this.count++;
    return [];
  }

  total(): number { return this.count; }
}

export class Chair implements Station {
  private since: number | null = null;

  constructor(private readonly otherwise: Station) {}

  visit(now: number): Event[] {
    if (this.since !== null) return this.otherwise.visit(now);
    this.since = now;
    return [];
  }

  vacate(): number | null {
    const since = this.since;
    this.since = null;
    return since;
  }
}

export class Counter implements Station {
  private taken = false;
  private waits: number[] = [];

  constructor(private readonly chair: Chair) {}

  visit(now: number): Event[] {
    return this.taken ? this.chair.visit(now) : this.serve(now, now);
  }

  finish(now: number): Event[] {
    this.taken = false;
    const since = this.chair.vacate();
    return since === null ? [] : this.serve(since, now);
  }

  private serve(since: number, now: number): Event[] {
    this.taken = true;
    this.waits.push(now - since);
    return [new Finish(now + 1, this)];
  }

  getWaits(): number[] { return this.waits.slice(); }
}
