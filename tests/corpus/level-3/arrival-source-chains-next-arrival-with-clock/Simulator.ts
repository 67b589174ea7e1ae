import { Clock } from './Clock';
import { Actor } from './Actor';

export class Simulator {
  private clock = new Clock();
  private alarms: { time: number; actor: Actor }[] = [];
  now(): number { return this.clock.now(); }
  wakeAt(time: number, actor: Actor): void {
    this.alarms.push({ time, actor });
    for (let i = this.alarms.length - 1; i > 0 && this.alarms[i].time < this.alarms[i - 1].time; i--) {
      const tmp = this.alarms[i];
      this.alarms[i] = this.alarms[i - 1];
      this.alarms[i - 1] = tmp;
    }
  }
  run(until = Infinity): void {
    while (this.alarms.length > 0 && this.alarms[0].time <= until) {
      const alarm = this.alarms.shift()!;
      this.clock.advanceTo(alarm.time);
      alarm.actor.wake(this);
    }
  }
}
