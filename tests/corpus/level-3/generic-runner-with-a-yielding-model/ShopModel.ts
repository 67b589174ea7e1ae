import type { Model } from './Runner';
import type { ShopEvent } from './ShopEvent';

const unreachable = (x: never): never => {
  throw new Error(`unexpected ${JSON.stringify(x)}`);
};

export class ShopModel implements Model<ShopEvent> {
  private state: { busy: boolean; seat?: ShopEvent } = { busy: false };
  private totals = { waited: 0, served: 0, lost: 0 };

  *react(event: ShopEvent): Generator<ShopEvent> {
    const { time, who } = event;
    switch (event.kind) {
      case 'arrives':
        if (!this.state.busy) {
          this.state = { busy: true };
          yield { kind: 'served', time, who, waited: 0 };
        } else if (!this.state.seat) {
          this.state = { ...this.state, seat: event };
          yield { kind: 'waits', time, who };
        } else {
          yield { kind: 'leaves', time, who };
        }
        return;
      case 'served':
        this.totals.served += 1;
        this.totals.waited += event.waited;
        yield { kind: 'done', time: time + 1, who };
        return;
      case 'leaves':
        this.totals.lost += 1;
        return;
      case 'waits':
        return;
      case 'done': {
        const { seat } = this.state;
        this.state = { busy: seat !== undefined };
        if (seat) yield { kind: 'served', time, who: seat.who, waited: time - seat.time };
        return;
      }
      default:
        unreachable(event);
    }
  }

  snapshot(): Readonly<{ waited: number; served: number; lost: number }> {
    return Object.freeze({ ...this.totals });
  }
}
