import { TimeServer } from 'labkit/engine';
import { Customer } from './Customer';

/** Serves one customer at a time, from a queue of its own. Subclasses say what follows. */
export abstract class Server {
  private busy = false;
  private readonly queue: Customer[] = [];

  /** Makes an idle server with an empty queue. */
  public constructor(
    protected readonly clock: TimeServer,
    private readonly longestQueue: number,
  ) {}

  /** Serves the customer if this server is idle. Returns whether it was. */
  public tryToServe(customer: Customer): boolean {
    if (this.busy) {
      return false;
    }
    this.serve(customer);
    return true;
  }

  /** Whether the customer may join this server's queue. */
  public hasRoomFor(_customer: Customer): boolean {
    return this.queue.length < this.longestQueue;
  }

  /** Whether fewer customers wait here than for the other server. */
  public hasShorterQueueThan(other: Server): boolean {
    return this.queue.length < other.queue.length;
  }

  /** Puts the customer at the back of the queue, which must have room. */
  public addToQueue(customer: Customer): void {
    this.queue.push(customer);
    customer.wait();
  }

  /** Does what follows a service. The server stays busy until `serveNext` is called. */
  protected abstract afterService(): void;

  /** Serves the head of the queue, or falls idle if nobody waits. */
  protected serveNext(): void {
    this.busy = false;

    const next = this.queue.shift();
    if (next !== undefined) {
      this.serve(next);
    }
  }

  /** Starts a service, and schedules its end. */
  private serve(customer: Customer): void {
    const now = this.clock.currentTime();
    this.busy = true;
    customer.startService(now);
    this.clock.enqueue(now + customer.serviceTime, { run: () => this.finish(customer) });
  }

  /** Ends a service. */
  private finish(customer: Customer): void {
    customer.finishService(this.clock.currentTime());
    this.afterService();
  }
}
