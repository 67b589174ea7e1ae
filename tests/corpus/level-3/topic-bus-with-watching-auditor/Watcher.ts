export type News = "arrives" | "served" | "waits" | "leaves" | "done";

export interface Ticket {
  readonly id: number;
  readonly issuedAt: number;
}

export interface Watcher {
  update(news: News, ticket: Ticket, time: number): void;
}
