import { Event, Finish, Closing } from './Event';
import { Exit, Chair, Counter } from './Stations';

export class Simulator {
  private events: Event[] = [new Closing()];
  private exit = new Exit();
  private counter = new Counter(new Chair(this.exit));

  schedule(e: Event): void {
    // Closing is always there, so findIndex always finds something
    this.events.splice(this.events.findIndex((x) => x.time > e.time), 0, e);
  }

  run(): void {
    let e = this.events.shift()!;
    while (!(e instanceof Closing)) {
      const current = e as Event;
      const more = current instanceof Finish
        ? current.counter.finish(current.time)
        : this.counter.visit(current.time);
      more.forEach((m) => this.schedule(m));
      e = this.events.shift()!;
    }
  }

  result(): string {
    const waits = this.counter.getWaits();
    const sum = waits.reduce((a, b) => a + b, 0);
    return `${(waits.length ? sum / waits.length : 0).toFixed(3)} ${waits.length} ${this.exit.total()}`;
  }
}
