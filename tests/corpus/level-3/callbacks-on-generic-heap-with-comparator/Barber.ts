import { Scheduler } from './Scheduler';

export class Barber {
  private cutting = false;
  private seatedAt?: number;
  private totals = { wait: 0, served: 0, lost: 0 };

  constructor(private readonly scheduler: Scheduler, private readonly duration = 1) {}

  readonly walkIn = (): void => {
    if (!this.cutting) this.start(this.scheduler.now);
    else if (this.seatedAt === undefined) this.seatedAt = this.scheduler.now;
    else this.totals.lost += 1;
  };

  get report(): Readonly<{ wait: number; served: number; lost: number }> {
    return { ...this.totals };
  }

  private start(arrivedAt: number): void {
    this.cutting = true;
    this.totals.served += 1;
    this.totals.wait += this.scheduler.now - arrivedAt;
    this.scheduler.after(this.duration, this.finish.bind(this));
  }

  private finish(): void {
    const next = this.seatedAt;
    this.cutting = false;
    this.seatedAt = undefined;
    if (next !== undefined) this.start(next);
  }
}
