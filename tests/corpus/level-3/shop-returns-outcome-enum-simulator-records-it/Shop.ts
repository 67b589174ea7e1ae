import { Outcome } from './Outcome';
import { Customer } from './Customer';

export class Shop {
  private atCounter: Customer | null = null;
  private onChair: Customer | null = null;
  admit(c: Customer): Outcome {
    if (this.atCounter === null) { this.atCounter = c; return Outcome.SERVED; }
    if (this.onChair === null) { this.onChair = c; return Outcome.WAITS; }
    return Outcome.LEAVES;
  }
  complete(): Customer | null {
    if (this.onChair === null) { this.atCounter = null; return null; }
    this.atCounter = this.onChair;
    this.onChair = null;
    return this.atCounter;
  }
}
