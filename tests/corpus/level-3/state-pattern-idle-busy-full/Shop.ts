import { Actions, ShopState, Idle } from './states';
import { Kind, Calendar } from './Calendar';

export class Shop implements Actions {
  private state: ShopState = new Idle();
  private wait = 0;
  private served = 0;
  private lost = 0;

  constructor(private readonly calendar: Calendar) {}

  on(kind: Kind, now: number): void {
    this.state = kind === 'arrive' ? this.state.arrive(now, this) : this.state.done(now, this);
  }

  serve(arrived: number, now: number): void {
    this.served++;
    this.wait += now - arrived;
    this.calendar.note(now + 1, 'done');
  }

  turnAway(): void {
    this.lost++;
  }

  toString(): string {
    return `${(this.wait / (this.served || 1)).toFixed(3)} ${this.served} ${this.lost}`;
  }
}
