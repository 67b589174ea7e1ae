import { EventVisitor, Event } from './Event';
import { EventTree } from './EventTree';

export class Simulator {
  private readonly tree = new EventTree();

  schedule(e: Event): void { this.tree.put(e); }

  run(visitor: EventVisitor): void {
    for (;;) {
      const e = this.tree.removeMin();
      if (e === undefined) break;
      e.accept(visitor);
    }
  }
}
