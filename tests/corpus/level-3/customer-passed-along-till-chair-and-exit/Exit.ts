import { Station } from './Station';

export class Exit extends Station {
  public count = 0;

  protected take(): boolean {
    this.count++;
    return true;
  }
}
