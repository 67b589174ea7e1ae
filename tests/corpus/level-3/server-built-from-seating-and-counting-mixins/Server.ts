import { counting } from './Counting';
import { Loop } from './Loop';
import { seating } from './Seating';
import { Worker } from './Worker';

export class Server extends counting(seating(Worker)) {
  public constructor(private readonly loop: Loop) {
    super();
  }

  public arrive(time: number): void {
    this.busy ? this.offerSeat(time) || this.lost++ : this.serve(time, time);
  }

  private serve(since: number, now: number): void {
    this.served++;
    this.wait += now - since;
    const time = super.startAt(now);
    this.loop.add({ time, fire: () => this.finish(time) });
  }

  private finish(now: number): void {
    const since = this.clearSeat();
    since === undefined ? this.busy = false : this.serve(since, now);
  }
}
