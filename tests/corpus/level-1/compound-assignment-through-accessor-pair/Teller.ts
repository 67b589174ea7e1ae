import { Event } from './Event';
import { Scheduler } from './Scheduler';
import { Stats } from './Stats';

export class Teller {
  #idle = true;
  #waitingSince?: number;

  public constructor(private readonly scheduler: Scheduler, private readonly stats: Stats) {}

  public arrive(time: number): void {
    if (this.#idle) {
      this.start(time);
    } else if (this.#waitingSince === undefined) {
      this.#waitingSince = time;
    } else {
      this.stats.countLost();
    }
  }

  private finish(time: number): void {
    this.#idle = true;
    if (this.#waitingSince !== undefined) {
      this.stats.totalWait += time - this.#waitingSince;
      this.#waitingSince = undefined;
      this.start(time);
    }
  }

  private start(time: number): void {
    this.#idle = false;
    this.stats.countServed();
    this.scheduler.add(new Event(time + 1, this.finish.bind(this)));
  }
}
