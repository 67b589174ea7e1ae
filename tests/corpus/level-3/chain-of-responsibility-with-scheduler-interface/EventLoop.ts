import { Scheduler } from './Scheduler';

export class EventLoop implements Scheduler {
  // parallel arrays
  private times: number[] = [];
  private actions: ((now: number) => void)[] = [];
  schedule(time: number, action: (now: number) => void): void { this.times.push(time); this.actions.push(action); }
  tick(): void {
    const i = this.times.indexOf(Math.min(...this.times));
    const [now] = this.times.splice(i, 1);
    const [action] = this.actions.splice(i, 1);
    action(now);
  }
  run(): void { while (this.times.length !== 0) this.tick(); }
}
