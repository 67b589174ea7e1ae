import { Client } from "./Client";
import { Completion } from "./Completion";
import { Day } from "./Day";
import { Ledger } from "./Ledger";

export class Barber {
  private static readonly CUT_TIME = 1.0;
  private chair: Client | null = null;
  private sofa: Client | null = null;

  constructor(private readonly day: Day, private readonly ledger: Ledger) {}

  greet(client: Client, now: number): void {
    client.announce(now, "arrives");
    if (this.chair === null) {
      this.cut(client, now);
    } else if (this.sofa === null) {
      this.sofa = client;
      client.announce(now, "waits");
    } else {
      this.ledger.noteLost();
      client.announce(now, "leaves");
    }
  }

  finishCut(now: number): void {
    this.chair?.announce(now, "done");
    const next = this.sofa;
    this.chair = null;
    this.sofa = null;
    if (next !== null) this.cut(next, now);
  }

  private cut(client: Client, now: number): void {
    this.chair = client;
    client.announce(now, "served");
    this.ledger.noteServed(client.waitAt(now));
    this.day.plan(new Completion(now + Barber.CUT_TIME, this));
  }
}
