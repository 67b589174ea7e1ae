import { TimedBus } from './TimedBus';
import { Meter } from './Meter';

export class Shop {
  private busy = false;
  private seat: number | null = null;
  constructor(private bus: TimedBus, private meter: Meter) {
    bus.on('arrive', this.onArrive.bind(this));
    bus.on('done', (t: number) => this.onDone(t));
  }
  private onArrive(t: number): void {
    if (this.busy && this.seat !== null) this.meter.lose();
    else if (this.busy) this.seat = t;
    else this.serve(t, t);
  }
  private onDone(t: number): void {
    const since = this.seat;
    this.seat = null;
    this.busy = false;
    if (since !== null) this.serve(t, since);
  }
  private serve(t: number, since: number): void {
    this.busy = true;
    this.meter.sample(t - since);
    this.bus.emitAt(t + 1, 'done');
  }
}
