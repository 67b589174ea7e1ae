import { Heap } from './Heap';
import { Scheduler, Event } from './Event';

export class Simulator implements Scheduler {
  private readonly events = new Heap<Event>(Event.compare);

  public schedule(event: Event): void {
    this.events.push(event);
  }

  public run(): void {
    while (this.step()) {
      // step does all the work
    }
  }

  private step(): boolean {
    if (this.events.size === 0) {
      return false;
    }
    this.events.pop().run(this);
    return true;
  }
}
