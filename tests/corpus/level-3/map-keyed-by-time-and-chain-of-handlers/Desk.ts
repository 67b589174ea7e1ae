import { Handler } from './Handler';
import { Chair } from './Chair';
import { Calendar } from './Calendar';

export class Desk extends Handler {
  private occupied = false;
  private n = 0;
  private wait = 0;
  constructor(private chair: Chair, private cal: Calendar) { super(chair); }
  protected override tryTake(t: number): boolean {
    if (this.occupied) { return false; }
    this.occupied = true;
    this.n++;
    this.cal.book(t + 1, now => this.finish(now));
    return true;
  }
  private finish(t: number): void {
    this.occupied = false;
    const s = this.chair.vacate();
    if (s !== null) { this.wait += t - s; this.tryTake(t); }
  }
  figures(): string { return `${(this.n ? this.wait / this.n : 0).toFixed(3)} ${this.n}`; }
}
