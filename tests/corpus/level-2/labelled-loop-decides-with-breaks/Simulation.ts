import { Event } from './Event';
import { Stall } from './Stall';

export class Simulation {
  private readonly future: Event[] = [];

  public constructor(private readonly stall: Stall) {}

  public expect(time: number, kind: Event['kind']): void {
    this.future.push(new Event(time, kind));
    this.future.sort((a, b) => b.time - a.time);
  }

  public run(): void {
    events: while (this.future.length > 0) {
      const { time, kind } = this.future.pop()!;
      if (kind === 'done') {
        this.stall.finish(time, (end) => this.expect(end, 'done'));
        continue events;
      }
      immediate: {
        if (this.stall.isBusy()) {
          break immediate;
        }
        this.expect(this.stall.serve(time), 'done');
        continue events;
      }
      if (this.stall.isFull()) {
        this.stall.reject();
        continue events;
      }
      this.stall.hold(time);
    }
  }
}
