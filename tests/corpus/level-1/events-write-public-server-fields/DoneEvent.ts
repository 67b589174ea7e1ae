import { Server } from './Server';
import { Stats } from './Stats';
import { Event } from './Event';

export class DoneEvent extends Event {
  override run(s: Server, st: Stats): Event | null {
    if (s.waitingSince === null) { s.busy = false; return null; }
    st.addServed(this.time - s.waitingSince);
    s.waitingSince = null;
    return new DoneEvent(this.time + 1);
  }
}
