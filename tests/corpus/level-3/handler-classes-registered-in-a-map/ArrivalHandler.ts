import { Event, EventSink, Handler } from './Event';
import { ShopFloor } from './ShopFloor';

export class ArrivalHandler implements Handler {
  constructor(private readonly floor: ShopFloor) {}

  handle(event: Event, sink: EventSink): void {
    switch (this.floor.headCount) {
      case 0:
        this.floor.letIn(event.time);
        sink.post(this.floor.serveFront(event.time));
        break;
      case 1:
        this.floor.letIn(event.time);
        break;
      default:
        this.floor.refuse();
    }
  }
}
