import { Bus } from "./Bus";
import { News, Ticket, Watcher } from "./Watcher";

export class Kiosk {
  private tickets = 0;
  private atWindow?: Ticket;
  private behind?: Ticket;

  constructor(private readonly bus: Bus, private readonly watchers: readonly Watcher[]) {}

  connect(): void {
    this.bus.subscribe("door", (time) => this.onDoor(time));
    this.bus.subscribe("bell", this.onBell.bind(this));
  }

  private onDoor(time: number): void {
    const ticket = { id: ++this.tickets, issuedAt: time };
    this.tell("arrives", ticket, time);
    if (!this.atWindow) {
      this.call(ticket, time);
    } else if (!this.behind) {
      this.behind = ticket;
      this.tell("waits", ticket, time);
    } else {
      this.tell("leaves", ticket, time);
    }
  }

  private onBell(time: number): void {
    this.tell("done", this.atWindow!, time);
    const next = this.behind;
    this.atWindow = this.behind = undefined;
    if (next) this.call(next, time);
  }

  private call(ticket: Ticket, time: number): void {
    this.atWindow = ticket;
    this.tell("served", ticket, time);
    this.bus.publishAt(time + 1, "bell");
  }

  private tell(news: News, ticket: Ticket, time: number): void {
    this.watchers.forEach((w) => w.update(news, ticket, time));
  }
}
