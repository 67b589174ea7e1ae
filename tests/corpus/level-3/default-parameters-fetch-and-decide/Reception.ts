import { Agenda } from './Agenda';
import { Agent } from './Agent';
import { Chair } from './Chair';

export class Reception {
  private lost = 0;

  public constructor(
    private readonly agenda: Agenda,
    private readonly agent = new Agent(),
    private readonly chair = new Chair(),
  ) {}

  public arrive(
    now: number,
    fate = this.agent.isFree() ? 'serve' : this.chair.isTaken() ? 'leave' : 'wait',
  ): void {
    if (fate === 'serve') {
      this.serve(now, now);
    } else if (fate === 'wait') {
      this.chair.sit(now);
    } else {
      this.lost++;
    }
  }

  public result(): string {
    return `${this.agent.record()} ${this.lost}`;
  }

  private serve(now: number, since: number, time = this.agent.start(now, since)): void {
    this.agenda.add({ time, handle: (end) => this.done(end) });
  }

  private done(now: number, since = this.chair.rise()): void {
    this.agent.stop();
    if (since !== undefined) {
      this.serve(now, since);
    }
  }
}
