import { EventVisitor, Event } from './Event';
import { Tracer } from './Tracer';

export class Simulator {
  private readonly pending = new Set<Event>();
  private readonly tracer = new Tracer();

  schedule(event: Event): void {
    this.pending.add(event);
  }

  run(model: EventVisitor<Event | undefined>): void {
    while (this.pending.size > 0) {
      const event = [...this.pending].reduce((a, b) => (b.time < a.time ? b : a));
      this.pending.delete(event);
      event.accept(this.tracer);
      const next = event.accept(model);
      if (next) {
        this.schedule(next);
      }
    }
  }
}
