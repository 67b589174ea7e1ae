import { Policy } from './Policy';
import { Observer } from './Observer';
import { Sink, FinishCommand } from './Command';

export class Shop {
  private busy = false;
  private readonly queue: number[] = [];

  constructor(private readonly policy: Policy, private readonly observers: readonly Observer[]) {}

  arrive(time: number, sink: Sink): void {
    const decision = this.policy.decide(this.busy, this.queue.length);
    if (decision === 'serve') this.serve(time, time, sink);
    if (decision === 'wait') this.queue.push(time);
    if (decision === 'leave') this.observers.forEach((o) => o.onLeave?.(time));
  }

  finish(time: number, sink: Sink): void {
    this.busy = false;
    if (this.queue.length > 0) this.serve(this.queue.shift()!, time, sink);
  }

  private serve(arrived: number, time: number, sink: Sink): void {
    this.busy = true;
    this.observers.forEach((o) => o.onServe?.(time, time - arrived));
    sink.submit(new FinishCommand(time + 1, this));
  }
}
