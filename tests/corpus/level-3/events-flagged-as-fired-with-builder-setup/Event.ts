import assert from 'node:assert';

export class Event {
  private fired = false;

  constructor(private readonly time: number, private readonly action: (time: number) => Event | void) {}

  isPending(): boolean { return !this.fired; }
  isEarlierThan(other: Event): boolean { return this.time < other.time; }

  fire(): Event | void {
    assert(!this.fired);
    this.fired = true;
    return this.action(this.time);
  }
}
