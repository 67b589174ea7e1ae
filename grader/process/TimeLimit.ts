import { Usage } from './usage';

interface Handlers {
  /** The process has had its processor time. */
  usedUp(): void;

  /** It has not, long after it should have. The machine is too busy, or the process is stuck. */
  starved(): void;
}

/** A limit on processor time. By default it counts from the first sample that it is shown. */
export class TimeLimit {
  private readonly timer: NodeJS.Timeout;
  private isLifted = false;

  public constructor(
    private readonly seconds: number,
    mostLimitsOnTheClock: number,
    private readonly handlers: Handlers,
    private secondsAtStart?: number,
  ) {
    this.timer = setTimeout(handlers.starved, mostLimitsOnTheClock * seconds * 1000);
  }

  public check({ processorSeconds }: Usage): void {
    this.secondsAtStart ??= processorSeconds;
    if (!this.isLifted && processorSeconds - this.secondsAtStart > this.seconds) {
      this.handlers.usedUp();
    }
  }

  public lift(): void {
    this.isLifted = true;
    clearTimeout(this.timer);
  }
}
