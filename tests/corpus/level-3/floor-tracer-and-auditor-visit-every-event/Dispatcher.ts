import { Visitor, Occurrence } from './events';

export class Dispatcher {
  private pending = new Set<Occurrence>();
  private visitors: Visitor[] = [];

  readonly post = (e: Occurrence) => { this.pending.add(e); };

  register(...vs: Visitor[]) { this.visitors.push(...vs); }

  dispatchAll() {
    while (this.pending.size) {
      const first = [...this.pending].reduce((a, b) => (b.time < a.time ? b : a));
      this.pending.delete(first);
      for (const v of this.visitors) first.accept(v);
    }
  }
}
