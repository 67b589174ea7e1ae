import { Describer } from './Describer';
import { Event, EventVisitor } from './Event';
import { EventTree } from './EventTree';

export class Simulator {
  private readonly tree = new EventTree();

  schedule(event: Event): void {
    this.tree.insert(event);
  }

  run(model: EventVisitor<Event | null>): void {
    const describer = new Describer();
    while (!this.tree.isEmpty()) {
      const event = this.tree.removeMin();
      console.log(event.accept(describer));
      const result = event.accept(model);
      if (result !== null) this.schedule(result);
    }
  }
}
