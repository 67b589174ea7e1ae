import assert from 'node:assert';
import { Actor } from './Actor';
import { Calendar } from './Calendar';
import { Customer } from './Customer';

export class Server implements Actor {
  private busy = false;
  private readonly line: Customer[] = [];

  constructor(private readonly calendar: Calendar) {}

  isFree(): boolean {
    return !this.busy;
  }

  hasRoom(): boolean {
    return this.line.length < 1;
  }

  begin(time: number): void {
    assert(!this.busy);
    this.busy = true;
    this.calendar.wake(this, time + 1.0);
  }

  enqueue(customer: Customer): void {
    assert(this.busy && this.hasRoom());
    this.line.push(customer);
  }

  act(time: number): void {
    this.busy = false;
    this.line.shift()?.getServed(time);
  }
}
