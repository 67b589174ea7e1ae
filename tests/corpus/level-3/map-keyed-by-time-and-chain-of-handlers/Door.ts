import { Handler } from './Handler';

export class Door extends Handler {
  private out = 0;
  protected override tryTake(): boolean { this.out++; return true; }
  lost(): number { return this.out; }
}
