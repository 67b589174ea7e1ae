import { News, Ticket, Watcher } from "./Watcher";

export class Auditor implements Watcher {
  private waited = 0;
  private served = 0;
  private lost = 0;

  update(news: News, ticket: Ticket, time: number): void {
    if (news === "served") {
      this.served++;
      this.waited += time - ticket.issuedAt;
    } else if (news === "leaves") {
      this.lost++;
    }
  }

  findings(): string {
    return `${(this.served && this.waited / this.served).toFixed(3)} ${this.served} ${this.lost}`;
  }
}
