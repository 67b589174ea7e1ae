import { Room } from './Room';
import { Sequencer } from './Sequencer';

export class ServiceRoom extends Room {
  private static readonly CAPACITY = 2;
  #latestEntry = 0;
  #waited = 0;
  #refused = 0;

  public constructor(private readonly sequencer: Sequencer) {
    super();
  }

  public get description(): string {
    return `${(this.#waited / super.entries).toFixed(3)} ${super.entries} ${this.#refused}`;
  }

  protected override get occupancy(): number {
    return super.occupancy;
  }

  protected override set occupancy(value: number) {
    if (value > super.occupancy) {
      super.entries += 1;
    }
    super.occupancy = value;
  }

  public knock(now: number): void {
    if (this.occupancy === ServiceRoom.CAPACITY) {
      this.#refused++;
      return;
    }
    this.#latestEntry = now;
    if (this.occupancy++ === 0) {
      this.attend(now);
    }
  }

  private attend(now: number): void {
    this.#waited += now - this.#latestEntry;
    this.sequencer.insert(now + 1, (end) => {
      if (--this.occupancy > 0) {
        this.attend(end);
      }
    });
  }
}
