import { QueueChoice } from './QueueChoice';
import { Server } from './Server';

/** A typical customer's way to pick a queue. */
export class FirstQueue implements QueueChoice {
  /** Picks the first, however long its queue is. */
  public choose(servers: readonly Server[]): Server {
    return servers[0];
  }
}
