import { EventEmitter } from 'node:events';

/** An EventEmitter that can also emit things later (in simulated time). */
export class TimedBus extends EventEmitter {
  private backlog: { time: number; topic: string }[] = [];

  emitAt(time: number, topic: string): void {
    this.backlog.push({ time, topic });
  }

  flush(): void {
    while (this.backlog.length) {
      this.backlog.sort((a, b) => a.time - b.time);
      const { time, topic } = this.backlog.shift()!;
      this.emit(topic, time);
    }
  }
}
