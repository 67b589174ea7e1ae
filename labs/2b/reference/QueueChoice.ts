import { Server } from './Server';

/** How a customer picks a queue. A new kind of customer is a new class with this method. */
export interface QueueChoice {
  /** Picks one of the servers. There is at least one, and each has room. */
  choose(servers: readonly Server[]): Server;
}
