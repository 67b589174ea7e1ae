import { AdmissionPolicy, ShopView } from './Policy';
import type { Command, Timeline } from './Timeline';

export class Shop implements ShopView {
  private working = 0;
  private readonly queue: number[] = [];
  private waitSum = 0;
  private served = 0;
  private lost = 0;

  constructor(
    private readonly servers: number,
    private readonly policy: AdmissionPolicy,
    private readonly serviceTime: () => number,
  ) {}

  get freeServers(): number { return this.servers - this.working; }
  get queueLength(): number { return this.queue.length; }

  arrivalAt(time: number): Command {
    return { time, execute: (timeline) => this.arrive(time, timeline) };
  }

  toString(): string {
    return `${(this.served ? this.waitSum / this.served : 0).toFixed(3)} ${this.served} ${this.lost}`;
  }

  private arrive(now: number, timeline: Timeline): void {
    const actions = {
      serve: () => this.serve(now, now, timeline),
      wait: () => this.queue.push(now),
      leave: () => this.lost++,
    };
    actions[this.policy.decide(this)]();
  }

  private serve(arrived: number, now: number, timeline: Timeline): void {
    this.working++;
    this.served++;
    this.waitSum += now - arrived;
    const time = now + this.serviceTime();
    timeline.add({
      time,
      execute: () => {
        this.working--;
        const next = this.queue.shift();
        if (next !== undefined) this.serve(next, time, timeline);
      },
    });
  }
}
