export enum EventKind { ARRIVAL, COMPLETION }

export default class EventQueue {
  private readonly items: { time: number; kind: EventKind }[] = [];

  public add(time: number, kind: EventKind): void {
    // latest first so that pop() gives the earliest
    let lo = 0;
    let hi = this.items.length;
    while (lo < hi) {
      const mid = (lo + hi) >>> 1;
      if (this.items[mid].time > time) lo = mid + 1;
      else hi = mid;
    }
    this.items.splice(lo, 0, { time, kind });
  }

  public hasNext(): boolean { return this.items.length > 0; }
  public next(): { time: number; kind: EventKind } { return this.items.pop()!; }
}
