import { Event, Signal } from './Event';
import { Tally } from './Tally';

type Mode = 'idle' | 'busy' | 'full';

interface Rule {
  to: Mode;
  effect?: (time: number) => Event | void;
}

/** The table in the handout, typed in as a finite state machine. */
export class Server {
  private mode: Mode = 'idle';
  private satAt = 0;

  private readonly table: Record<Mode, Partial<Record<Signal, Rule>>> = {
    idle: {
      [Signal.Arrive]: { to: 'busy', effect: (t) => this.serve(t, 0) },
    },
    busy: {
      [Signal.Arrive]: { to: 'full', effect: (t) => { this.satAt = t; } },
      [Signal.Done]: { to: 'idle' },
    },
    full: {
      [Signal.Arrive]: { to: 'full', effect: () => this.tally.add('lost') },
      [Signal.Done]: { to: 'busy', effect: (t) => this.serve(t, t - this.satAt) },
    },
  };

  constructor(private readonly tally: Tally) {}

  fire({ time, signal }: Event): Event | void {
    const rule = this.table[this.mode][signal];
    if (rule === undefined) {
      throw new Error(`no rule for ${signal} when ${this.mode}`);
    }
    this.mode = rule.to;
    return rule.effect?.(time);
  }

  private serve(time: number, wait: number): Event {
    this.tally.add('served');
    this.tally.add('wait', wait);
    return { time: time + 1, signal: Signal.Done };
  }
}
