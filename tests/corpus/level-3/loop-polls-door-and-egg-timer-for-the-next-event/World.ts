import { EventSource } from './EventSource';

export class World {
  private readonly sources: EventSource[];

  constructor(...sources: EventSource[]) {
    this.sources = sources;
  }

  private step(): boolean {
    let best = this.sources[0];
    for (const s of this.sources) {
      if (s.nextTime() < best.nextTime()) best = s;
    }
    if (best.nextTime() === Infinity) return false;
    best.fire();
    return true;
  }

  spin(): void {
    while (this.step());
  }
}
