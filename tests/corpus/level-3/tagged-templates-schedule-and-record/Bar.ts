import { Journal } from './Journal';
import { Script } from './Script';

export class Bar {
  private pouring = false;
  private stool: number | false = false;

  public constructor(private readonly script: Script, private readonly journal: Journal) {}

  public order(time: number): void {
    if (!this.pouring) {
      this.pour(time, time);
    } else if (this.stool === false) {
      this.stool = time;
    } else {
      this.journal.note`lost a customer`;
    }
  }

  private pour(since: number, time: number): void {
    this.pouring = true;
    this.journal.note`served after ${time - since}`;
    this.script.cue`at ${time + 1} do ${() => this.wipe(time + 1)}`;
  }

  private wipe(time: number): void {
    const { stool } = this;
    this.pouring = this.stool = false;
    if (stool !== false) {
      this.pour(stool, time);
    }
  }
}
