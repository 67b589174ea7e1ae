import { Scheduler } from './Scheduler';
import { Server } from './Server';

enum Stage { NOT_HERE_YET, WAITING, BEING_SERVED, DONE, LEFT }

export class Customer {
  private stage = Stage.NOT_HERE_YET;
  private time: number;
  private wait = 0;

  public constructor(private arrival: number, private server: Server, private scheduler: Scheduler) {
    this.time = arrival;
  }

  /** When this customer does their next thing. */
  public nextTime(): number {
    return this.time;
  }

  public act(): void {
    if (this.stage === Stage.BEING_SERVED) {
      this.stage = Stage.DONE;
      this.server.callNext(this.time);
      return;
    }
    const ahead = this.server.peopleAhead();
    if (ahead >= 2) {
      this.stage = Stage.LEFT;
      return;
    }
    this.server.join(this);
    if (ahead === 0) {
      this.getServed(this.time);
    } else {
      this.stage = Stage.WAITING;
    }
  }

  public getServed(time: number): void {
    this.stage = Stage.BEING_SERVED;
    this.wait = time - this.arrival;
    this.time = time + 1;
    this.scheduler.wake(this);
  }

  public wasServed(): boolean { return this.stage === Stage.DONE; }
  public getWait(): number { return this.wait; }
}
