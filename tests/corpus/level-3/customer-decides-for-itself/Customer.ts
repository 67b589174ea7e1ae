import { printStep } from './trace';
import { Shop } from './Shop';
import { Event } from './Event';
import { Simulator } from './Simulator';

export class Customer {
  private static nextId = 1;
  private id = 0;
  private outcome: 'new' | 'served' | 'lost' = 'new';
  private wait = 0;
  constructor(private arrival: number, private shop: Shop, private sim: Simulator) {}
  walkIn(): void {
    this.id = Customer.nextId++;
    printStep(this.arrival, this.id, 'arrives');
    if (this.shop.counterIsFree()) {
      this.getServed(this.arrival);
    } else if (this.shop.seatIsFree()) {
      this.shop.sit(this);
      printStep(this.arrival, this.id, 'waits');
    } else {
      this.outcome = 'lost';
      printStep(this.arrival, this.id, 'leaves');
    }
  }
  getServed(t: number): void {
    this.shop.occupy(this);
    this.outcome = 'served';
    this.wait = t - this.arrival;
    printStep(t, this.id, 'served');
    this.sim.schedule(new Event(t + 1, () => {
      printStep(t + 1, this.id, 'done');
      this.shop.vacate(t + 1);
    }));
  }
  wasServed(): boolean { return this.outcome === 'served'; }
  getWait(): number { return this.wait; }
}
