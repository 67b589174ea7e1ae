import { Calendar } from './Calendar';
import { Actions, Idle, ServerState } from './ServerState';

export class Server implements Actions {
  private state: ServerState = new Idle();
  private sumOfWaits = 0;
  private served = 0;
  private lost = 0;

  constructor(private readonly calendar: Calendar) {}

  arrive(now: number): void {
    this.state = this.state.arrive(now, this);
  }

  done(now: number): void {
    this.state = this.state.done(now, this);
  }

  startService(now: number, arrivedAt: number): void {
    this.served++;
    this.sumOfWaits += now - arrivedAt;
    this.calendar.put(now + 1.0, 'done');
  }

  turnAway(): void {
    this.lost++;
  }

  describe(): string {
    const mean = this.served === 0 ? 0 : this.sumOfWaits / this.served;
    return `${mean.toFixed(3)} ${this.served} ${this.lost}`;
  }
}
