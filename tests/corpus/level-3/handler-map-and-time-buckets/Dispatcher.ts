import { EventType } from "./EventType";

type Handler = (time: number) => void;

export class Dispatcher {
  private readonly handlers = new Map<EventType, Handler>();
  // time -> what happens then, in the order it was scheduled
  private readonly buckets = new Map<number, EventType[]>();

  register(type: EventType, handler: Handler): void {
    this.handlers.set(type, handler);
  }

  schedule(type: EventType, time: number): void {
    if (!this.buckets.has(time)) {
      this.buckets.set(time, []);
    }
    this.buckets.get(time)!.push(type);
  }

  dispatchAll(): void {
    while (this.buckets.size > 0) {
      const time = Math.min(...this.buckets.keys());
      const due = this.buckets.get(time) ?? [];
      this.buckets.delete(time);
      for (const type of due) {
        const handler = this.handlers.get(type);
        if (!handler) throw new Error("No handler for " + type);
        handler(time);
      }
    }
  }
}
