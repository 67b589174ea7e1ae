import { EventEmitter } from 'node:events';

export class TimedBus extends EventEmitter {
  private pending: { topic: string; time: number }[] = [];
  emitAt(time: number, topic: string): void { this.pending.push({ topic, time }); }
  flush(): void {
    while (this.pending.length > 0) {
      this.pending.sort((a, b) => a.time - b.time);
      const { topic, time } = this.pending.shift()!;
      if (!this.emit(topic, time)) console.error(`nobody listens to ${topic}`);
    }
  }
}
