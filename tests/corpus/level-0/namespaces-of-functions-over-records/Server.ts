import { Agenda } from './Agenda';
import { Stats } from './Stats';

// Everything about the server is encapsulated in this namespace
export namespace Server {
  const SERVICE_TIME = 1.0;

  export interface State {
    busy: boolean;
    waitingSince: number | null;
  }

  export function create(): State {
    return { busy: false, waitingSince: null };
  }

  export function arrive(s: State, t: number, items: Agenda.Item[], stats: Stats.Totals) {
    if (!s.busy) {
      serve(s, t, items, stats);
    } else if (s.waitingSince === null) {
      s.waitingSince = t;
    } else {
      stats.lost++;
    }
  }

  export function done(s: State, t: number, items: Agenda.Item[], stats: Stats.Totals) {
    s.busy = false;
    if (s.waitingSince !== null) {
      stats.wait += t - s.waitingSince;
      s.waitingSince = null;
      serve(s, t, items, stats);
    }
  }

  function serve(s: State, t: number, items: Agenda.Item[], stats: Stats.Totals) {
    s.busy = true;
    stats.served++;
    Agenda.add(items, t + SERVICE_TIME, Agenda.Kind.Done);
  }
}
