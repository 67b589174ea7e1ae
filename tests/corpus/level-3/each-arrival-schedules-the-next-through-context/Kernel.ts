import { Context } from './Context';
import { Actor } from './Actor';

export class Kernel {
  private times: number[] = [];
  private actors: Actor[] = [];
  private fired = 0;
  wake(at: number, a: Actor): void {
    if (!Number.isFinite(at)) { throw new Error(`bad time ${at}`); }
    const i = this.times.filter(t => t <= at).length;
    this.times.splice(i, 0, at);
    this.actors.splice(i, 0, a);
  }
  run(until = Infinity): void {
    while (this.times.length > 0 && this.times[0] <= until) {
      const ctx = new Context(this.times.shift()!, (t, a) => this.wake(t, a));
      try { this.actors.shift()!.act(ctx); this.fired++; } catch (e) { console.error('failed after', this.fired); throw e; }
    }
  }
}
