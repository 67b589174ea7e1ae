import { EventList } from "./EventList";
import { Tally } from "./Tally";

export class Server {
  private busy = false;
  private waitStart = -1;

  work(list: EventList, tally: Tally): void {
    while (!list.isEmpty()) {
      const e = list.removeFirst();
      if (e.done && this.waitStart >= 0) {
        tally.addServed(e.time - this.waitStart);
        this.waitStart = -1;
        list.insert(e.time + 1, true);
      } else if (e.done) {
        this.busy = false;
      } else if (!this.busy) {
        this.busy = true;
        tally.addServed(0);
        list.insert(e.time + 1, true);
      } else if (this.waitStart < 0) {
        this.waitStart = e.time;
      } else {
        tally.addLost();
      }
    }
  }
}
