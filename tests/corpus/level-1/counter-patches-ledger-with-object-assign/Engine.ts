import { Counter } from './Counter';
import { Notice } from './Notice';

export class Engine {
  private readonly pending = new Set<Notice>();

  public constructor(private readonly counter: Counter) {}

  public post(notice: Notice): void {
    this.pending.add(Object.freeze({ ...notice }));
  }

  public run(): void {
    while (this.pending.size) {
      const next = [...this.pending].reduce((a, b) => b.time < a.time ? b : a);
      this.pending.delete(next);
      const followUp = this.counter[next.kind](next);
      if (followUp) {
        this.post(followUp);
      }
    }
  }
}
