import { EventEmitter } from 'node:events';

/** Emits named events in time order. */
export class Timeline extends EventEmitter {
  private readonly upcoming: Array<{ name: string; time: number }> = [];

  public post(name: string, time: number): void {
    const later = this.upcoming.findIndex((e) => e.time > time);
    if (later === -1) this.upcoming.push({ name, time });
    else this.upcoming.splice(later, 0, { name, time });
  }

  public start(): void {
    for (;;) {
      const next = this.upcoming.shift();
      if (!next) return;
      this.emit(next.name, next.time);
    }
  }
}
