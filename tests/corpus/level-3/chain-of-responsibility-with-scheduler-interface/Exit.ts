import { Station } from './Station';

export class Exit extends Station {
  private gone = 0;
  protected canTake(): boolean { return true; }
  protected take(): void { this.gone++; }
  get count(): number { return this.gone; }
}
