import { Event } from './Event';
import { PostOffice } from './PostOffice';

type Handler = (this: PostOffice, time: number) => Event | void;

export class Simulator {
  private static readonly HANDLERS = new Map<Event.Kind, Handler>();

  static {
    const { enter, complete } = PostOffice.prototype;
    Simulator.HANDLERS.set(Event.Kind.ARRIVAL, enter).set(Event.Kind.DONE, complete);
  }

  private readonly events: Event[] = [];

  public constructor(private readonly office: PostOffice) {}

  public schedule(event: Event): void {
    this.events.push(event);
    this.events.sort((a, b) => b.compareTo(a));
  }

  public run(): void {
    while (this.events.length > 0) {
      const { kind, time } = this.events.pop()!;
      const next = Simulator.HANDLERS.get(kind)!.call(this.office, time);
      next && this.schedule(next);
    }
  }
}
