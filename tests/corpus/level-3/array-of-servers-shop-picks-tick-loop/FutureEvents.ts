import { Server } from './Server';

/** server is null for an arrival */
export type Event = { readonly time: number; readonly server: Server | null };

export class FutureEvents {
  private list: Event[] = [];

  insert(e: Event): void {
    this.list.push(e);
    // one pass of bubble sort is enough
    for (let i = this.list.length - 1; i > 0 && this.list[i].time < this.list[i - 1].time; i--) {
      const tmp = this.list[i];
      this.list[i] = this.list[i - 1];
      this.list[i - 1] = tmp;
    }
  }

  take(): Event | null { return this.list.shift() ?? null; }
}
