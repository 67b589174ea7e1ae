import { EventEmitter } from 'node:events';

export class Ticker extends EventEmitter {
  private readonly pending: ['arrive' | 'done', number][] = [];

  public schedule(name: 'arrive' | 'done', time: number): void {
    this.pending.push([name, time]);
    this.pending.sort(([, a], [, b]) => a - b);
  }

  public run(): void {
    while (this.pending.length > 0) {
      this.emit(...this.pending.shift()!);
    }
    this.emit('drained');
  }
}
