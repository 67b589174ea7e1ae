import { Outcome } from './types';

export class Server {
  private state: { busy: boolean; seat: { id: number; since: number } | null } =
    { busy: false, seat: null };

  arrive(id: number, time: number): Outcome {
    if (!this.state.busy) {
      this.state.busy = true;
      return { action: 'served', id, wait: 0, until: time + 1 };
    }
    if (this.state.seat === null) {
      this.state.seat = { id, since: time };
      return { action: 'waits', id };
    }
    return { action: 'leaves', id };
  }

  finish(time: number): Outcome {
    const seat = this.state.seat;
    if (seat === null) {
      this.state.busy = false;
      return { action: 'idle' };
    }
    this.state.seat = null;
    return { action: 'served', id: seat.id, wait: time - seat.since, until: time + 1 };
  }
}
