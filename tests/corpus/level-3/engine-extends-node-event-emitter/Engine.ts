import { EventEmitter } from 'node:events';

interface Entry {
  readonly time: number;
  readonly name: string;
}

/** Emits named events in order of simulated time. */
export class Engine extends EventEmitter {
  private entries: Entry[] = [];

  later(time: number, name: string): void {
    this.entries = [
      ...this.entries.filter((e) => e.time <= time),
      { time, name },
      ...this.entries.filter((e) => e.time > time),
    ];
  }

  start(): void {
    for (let e = this.entries.shift(); e !== undefined; e = this.entries.shift()) {
      this.emit(e.name, e.time);
    }
    this.emit('end');
  }
}
