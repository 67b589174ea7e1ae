import { Deli } from './Deli';
import { Event } from './Event';
import { Exit } from './Exit';

export class Entry extends Event {
  public override *apply(deli: Deli): Generator<Event> {
    for (const end of deli.enter(super.time)) {
      yield new Exit(end);
    }
  }
}
