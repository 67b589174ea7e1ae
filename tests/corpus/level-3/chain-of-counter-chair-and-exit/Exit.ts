import { Station } from './Station';

export class Exit extends Station {
  private departures = 0;

  get count(): number { return this.departures; }

  protected take(): boolean {
    this.departures += 1;
    return true;
  }
}
