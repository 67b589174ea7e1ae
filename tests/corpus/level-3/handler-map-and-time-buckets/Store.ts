import { EventType } from "./EventType";
import { Dispatcher } from "./Dispatcher";
import { Metrics } from "./Metrics";

export class Store {
  private status: "idle" | "serving" = "idle";
  private readonly queue: number[] = [];

  constructor(private readonly dispatcher: Dispatcher, private readonly metrics: Metrics) {
    dispatcher.register(EventType.Arrive, (t) => this.arrive(t));
    dispatcher.register(EventType.Done, (t) => this.done(t));
  }

  private arrive(time: number): void {
    if (this.queue.length >= 1) {
      this.metrics.add("lost");
      return;
    }
    this.queue.push(time);
    this.pump(time);
  }

  private done(time: number): void {
    this.status = "idle";
    this.pump(time);
  }

  /** Starts a service if there is both a free server and a customer. */
  private pump(time: number): void {
    if (this.status !== "idle" || this.queue.length === 0) return;
    this.status = "serving";
    this.metrics.add("served");
    this.metrics.add("wait", time - this.queue.shift()!);
    this.dispatcher.schedule(EventType.Done, time + 1);
  }
}
