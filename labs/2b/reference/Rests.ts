import { RandomStream } from '../provided/RandomStream';
import { Settings } from './Settings';

/** Draws when rests are taken and how long they last. All human servers share one. */
export class Rests {
  private readonly decisions: RandomStream;
  private readonly lengths: RandomStream;

  /** Gives each of the two draws a stream of its own. */
  public constructor(private readonly settings: Settings) {
    this.decisions = new RandomStream(settings.seed + 2);
    this.lengths = new RandomStream(settings.seed + 3);
  }

  /** Draws whether the server who has just ended a service rests. */
  public drawWhetherDue(): boolean {
    return this.decisions.next() < this.settings.restChance;
  }

  /** Draws the length of a rest that starts now. */
  public drawLength(): number {
    return this.lengths.nextTime(this.settings.restingRate);
  }
}
