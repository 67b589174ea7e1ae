import { Customer } from './Customer';
import { Station } from './Station';

export class Exit extends Station {
  private gone = 0;

  public constructor() {
    super();
  }

  public count(): number { return this.gone; }
  protected hasRoom(): boolean { return true; }

  protected take(customer: Customer, time: number): void {
    this.gone++;
    customer.announce(time, 'leaves');
  }
}
