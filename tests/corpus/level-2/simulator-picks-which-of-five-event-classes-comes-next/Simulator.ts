import { Step, ArriveStep, ServeStep, WaitStep, LeaveStep, DoneStep } from './Events';
import { Server } from './Server';
import { Log } from './Log';

export class Simulator {
  private steps: Step[] = [];
  private server = new Server();
  private log = new Log();

  addArrival(t: number) { this.steps.push(new ArriveStep(t, t)); }

  run(): Log {
    while (this.steps.length) {
      this.steps.sort((a, b) => a.time - b.time);
      const step = this.steps.shift()!;
      const later = step.apply(this.server, this.log);
      if (later) this.steps.push(later);
      const now = this.followUp(step);
      if (now) this.steps.unshift(now);
    }
    return this.log;
  }

  private followUp(s: Step): Step | null {
    if (s instanceof ArriveStep) {
      const Next = this.server.idle ? ServeStep : this.server.queueLength < 1 ? WaitStep : LeaveStep;
      return new Next(s.time, s.arrived);
    }
    if (s instanceof DoneStep && this.server.queueLength > 0) {
      return new ServeStep(s.time, this.server.dequeue());
    }
    return null;
  }
}
