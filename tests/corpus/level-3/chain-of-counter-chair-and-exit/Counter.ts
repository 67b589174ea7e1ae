import { Guest, Station } from './Station';
import { Chair } from './Chair';
import { Timer } from './Timer';

export class Counter extends Station {
  private inUse = false;
  private served = 0;
  private waited = 0;

  constructor(private readonly chair: Chair, private readonly timer: Timer) {
    super(chair);
  }

  get count(): number { return this.served; }
  get meanWait(): number { return this.served && this.waited / this.served; }

  protected take(guest: Guest): boolean {
    if (this.inUse) return false;
    this.serve(guest, guest.arrival);
    return true;
  }

  private serve(guest: Guest, now: number): void {
    this.inUse = true;
    this.served += 1;
    this.waited += now - guest.arrival;
    this.timer.setAlarm(now + 1, (end) => {
      this.inUse = false;
      const next = this.chair.vacate();
      if (next) this.serve(next, end);
    });
  }
}
