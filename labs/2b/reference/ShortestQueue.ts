import { QueueChoice } from './QueueChoice';
import { Server } from './Server';

/** A greedy customer's way to pick a queue. */
export class ShortestQueue implements QueueChoice {
  /** Picks the server with the shortest queue, and the first of equals. */
  public choose(servers: readonly Server[]): Server {
    return servers.reduce((best, server) => (server.hasShorterQueueThan(best) ? server : best));
  }
}
