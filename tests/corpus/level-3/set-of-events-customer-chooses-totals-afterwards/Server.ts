import assert from 'node:assert';
import { Customer } from './Customer';
import { Diary } from './Diary';

export class Server {
  private current: Customer | undefined;
  private chair: Customer | undefined;

  constructor(private readonly diary: Diary) {}

  isFree(): boolean { return !this.current; }
  hasChair(): boolean { return !this.chair; }

  serve(c: Customer, now: number): void {
    this.current = c;
    c.calledAt(now);
    this.diary.write({ time: now + 1, run: () => this.finish(now + 1) });
  }

  seat(c: Customer): void {
    assert(!this.isFree() && this.hasChair());
    this.chair = c;
  }

  private finish(now: number): void {
    const next = this.chair;
    this.current = undefined;
    this.chair = undefined;
    if (next) this.serve(next, now);
  }
}
