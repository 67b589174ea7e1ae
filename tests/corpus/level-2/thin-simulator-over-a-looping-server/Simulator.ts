import { EventList } from "./EventList";
import { Server } from "./Server";
import { Tally } from "./Tally";

export class Simulator {
  private list = new EventList();

  arrival(time: number): void {
    this.list.insert(time, false);
  }

  run(): Tally {
    const tally = new Tally();
    new Server().work(this.list, tally);
    return tally;
  }
}
