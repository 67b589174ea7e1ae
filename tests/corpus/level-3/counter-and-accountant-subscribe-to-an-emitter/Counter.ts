import { TimedBus } from './TimedBus';

const SERVICE_TIME = 1.0;

export class Counter {
  private busy = false;
  private waitingSince: number | null = null;

  constructor(private bus: TimedBus) {
    bus.on('arrive', this.onArrive.bind(this));
    bus.on('done', this.onDone);
  }

  private onArrive(now: number): void {
    if (!this.busy) {
      this.begin(now, now);
    } else if (this.waitingSince === null) {
      this.waitingSince = now;
      this.bus.emit('wait', now); // nobody listens to this yet
    } else {
      this.bus.emit('leave', now);
    }
  }

  private onDone = (now: number): void => {
    this.busy = false;
    if (this.waitingSince !== null) {
      this.begin(this.waitingSince, now);
      this.waitingSince = null;
    }
  };

  private begin(since: number, now: number): void {
    this.busy = true;
    this.bus.emit('serve', now - since);
    this.bus.emitAt(now + SERVICE_TIME, 'done');
  }
}
