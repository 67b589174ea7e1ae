import type { EventEmitter } from 'node:events';

export class Accountant {
  private wait = 0;
  private served = 0;
  private lost = 0;

  constructor(source: EventEmitter) {
    source
      .on('serve', (w: number) => { this.served++; this.wait += w; })
      .on('leave', () => { this.lost++; });
  }

  get summary(): string {
    return `${(this.served ? this.wait / this.served : 0).toFixed(3)} ${this.served} ${this.lost}`;
  }
}
