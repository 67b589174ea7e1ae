import assert from 'node:assert';
import { Server } from './Server';

export class Customer {
  private startedAt: number | undefined;
  private gaveUp = false;

  constructor(private readonly arrivedAt: number) {}

  /** Looks at the shop and makes up their mind. */
  enter(server: Server): void {
    if (server.isFree()) {
      server.serve(this, this.arrivedAt);
    } else if (server.hasChair()) {
      server.seat(this);
    } else {
      this.gaveUp = true;
    }
  }

  calledAt(time: number): void {
    assert(this.startedAt === undefined && time >= this.arrivedAt);
    this.startedAt = time;
  }

  get lost(): boolean { return this.gaveUp; }
  get wait(): number { return (this.startedAt ?? this.arrivedAt) - this.arrivedAt; }
}
