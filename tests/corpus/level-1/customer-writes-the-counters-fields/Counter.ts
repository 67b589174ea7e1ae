import type { Customer } from './Customer';

export class Counter {
  public serving: Customer | null = null;
  public readonly line: Customer[] = [];

  public isFree(): boolean {
    return this.serving === null;
  }

  public hasSpace(): boolean {
    return this.line.length < 1;
  }
}
