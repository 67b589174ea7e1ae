import { Context } from './Context';
import { Actor } from './Actor';
import { Kernel } from './Kernel';
import { Server } from './Server';

export class Source implements Actor {
  private readonly times: number[];
  private i = 0;
  constructor(times: number[], private readonly target: Server) { this.times = [...times].sort((a, b) => a - b); }
  prime(k: Kernel): void { if (this.times.length) { k.wake(this.times[0], this); } }
  act(ctx: Context): void {
    this.target.offer(ctx);
    if (++this.i < this.times.length) { ctx.wake(this.times[this.i], this); }
  }
}
