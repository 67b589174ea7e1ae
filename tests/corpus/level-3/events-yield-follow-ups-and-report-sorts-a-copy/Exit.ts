import { Deli } from './Deli';
import { Event } from './Event';

export class Exit extends Event {
  public override *apply(deli: Deli): Generator<Event> {
    yield* Array.from(deli.exit(super.time), (end) => new Exit(end));
  }
}
