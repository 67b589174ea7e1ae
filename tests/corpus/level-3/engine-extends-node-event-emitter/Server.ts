import { Engine } from './Engine';
import { Monitor } from './Monitor';

export class Server {
  private busy = false;
  private waiting: number[] = [];

  constructor(private engine: Engine, private monitor: Monitor) {}

  listen(): void {
    this.engine.on('arrive', (time: number) => {
      if (!this.busy) this.serve(time, time);
      else if (this.waiting.length === 0) this.waiting.push(time);
      else this.monitor.onLost();
    });
    this.engine.on('done', this.onDone.bind(this));
  }

  private onDone(time: number): void {
    this.busy = false;
    const since = this.waiting.pop();
    if (since !== undefined) this.serve(since, time);
  }

  private serve(since: number, time: number): void {
    this.busy = true;
    this.monitor.onServed(time - since);
    this.engine.later(time + 1, 'done');
  }
}
