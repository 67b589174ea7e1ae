import { Context } from './Context';
import { Actor } from './Actor';
import { Sink } from './Sink';

export class Server implements Actor {
  private readonly state = { busy: false, waiting: [] as number[] };
  constructor(private readonly sink: Sink, private readonly duration: () => number) {}
  offer(ctx: Context): void {
    if (this.state.busy && this.state.waiting.length >= 1) { this.sink.drop(); return; }
    this.state.waiting.push(ctx.now);
    if (!this.state.busy) { this.act(ctx); }
  }
  act(ctx: Context): void {
    const came = this.state.waiting.shift();
    this.state.busy = came !== undefined;
    if (came !== undefined) { this.sink.accept(ctx.now - came); ctx.wake(ctx.now + this.duration(), this); }
  }
}
