import { Signal, Calendar } from './Calendar';
import { Counter } from './Counter';

enum Load { Free, Serving, Full }

export class Cashier {
  private load = Load.Free;
  private seatedAt = 0;
  private readonly totals = new Counter<'wait' | 'served' | 'lost'>();

  constructor(private readonly calendar: Calendar) {
    calendar.register(Signal.Arrival, (t) => this.greet(t));
    calendar.register(Signal.Completion, (t) => this.wrapUp(t));
  }

  private greet(t: number): void {
    switch (this.load) {
      case Load.Free:
        this.startService(t);
        break;
      case Load.Serving:
        this.load = Load.Full;
        this.seatedAt = t;
        break;
      case Load.Full:
        this.totals.add('lost');
    }
  }

  private wrapUp(t: number): void {
    if (this.load === Load.Full) {
      this.totals.add('wait', t - this.seatedAt);
      this.startService(t);
    } else {
      this.load = Load.Free;
    }
  }

  private startService(t: number): void {
    this.load = Load.Serving;
    this.totals.add('served');
    this.calendar.post(t + 1, Signal.Completion);
  }

  endOfDay(): string {
    const served = this.totals.get('served');
    return [(this.totals.get('wait') / (served || 1)).toFixed(3), served, this.totals.get('lost')].join(' ');
  }
}
