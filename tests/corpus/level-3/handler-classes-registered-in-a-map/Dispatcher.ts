import { Event, EventSink, EventType, Handler } from './Event';

export class Dispatcher implements EventSink {
  private readonly handlers = new Map<EventType, Handler>();
  private readonly backlog: Event[] = [];

  register(type: EventType, handler: Handler): Dispatcher {
    if (this.handlers.has(type)) throw new Error(`${EventType[type]} has a handler already`);
    this.handlers.set(type, handler);
    return this;
  }

  post(event: Event): void {
    let low = 0;
    let high = this.backlog.length;
    while (low < high) {
      const middle = (low + high) >>> 1;
      if (this.backlog[middle].time > event.time) high = middle;
      else low = middle + 1;
    }
    this.backlog.splice(low, 0, event);
  }

  drain(): void {
    let event: Event | undefined;
    while ((event = this.backlog.shift()) !== undefined) {
      this.handlers.get(event.type)?.handle(event, this);
    }
  }
}
