import { Server } from './Server';
import { Stats } from './Stats';
import { Event } from './Event';
import { DoneEvent } from './DoneEvent';

export class ArriveEvent extends Event {
  override run(s: Server, st: Stats): Event | null {
    console.error('DEBUG arrive, server is ' + s.describe());
    if (!s.busy) { s.busy = true; st.addServed(0); return new DoneEvent(this.time + 1); }
    if (s.waitingSince === null) s.waitingSince = this.time;
    else st.addLost();
    return null;
  }
}
