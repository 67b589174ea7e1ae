import { DiscreteEventSimulation } from './DiscreteEventSimulation';
import { Kiosk } from './Kiosk';
import { Ledger } from './Ledger';

export class KioskSimulation extends DiscreteEventSimulation<'in' | 'out'> {
  private readonly kiosk = new Kiosk(() => 1.0);

  constructor(private readonly ledger: Ledger) {
    super();
  }

  public arrivalAt(time: number): void {
    this.enqueue(time, 'in');
  }

  protected override handle(time: number, direction: 'in' | 'out'): void {
    const receipt = direction === 'in' ? this.kiosk.join(time) : this.kiosk.moveUp(time);
    this.ledger.file(receipt);
    if (receipt.started) {
      this.enqueue(receipt.started.endsAt, 'out');
    }
  }
}
