import { News, Ticket, Watcher } from "./Watcher";

export class Printer implements Watcher {
  update(news: News, ticket: Ticket, time: number): void {
    console.log(`${time.toFixed(3).padStart(6)} ${ticket.id} ${news}`);
  }
}
