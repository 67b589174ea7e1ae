export enum Kind { Arrive, Done }

export interface SimEvent {
  time: number;
  kind: Kind;
}

export interface Server {
  serving: number | null;
  waiting: number | null;
  waitingSince: number;
}

export interface World {
  events: SimEvent[];
  server: Server;
  lastId: number;
  totalWait: number;
  served: number;
  lost: number;
}
