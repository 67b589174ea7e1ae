import { Event, EventSink, Handler } from './Event';
import { ShopFloor } from './ShopFloor';

export class CompletionHandler implements Handler {
  constructor(private readonly floor: ShopFloor) {}

  handle(event: Event, sink: EventSink): void {
    this.floor.letOut();
    if (this.floor.headCount > 0) {
      sink.post(this.floor.serveFront(event.time));
    }
  }
}
