import { Process, Environment } from './Environment';
import { Desk } from './Desk';

const SERVICE_TIME = 1;

export class Customer {
  private waited: number | null = null;

  constructor(private readonly arrival: number, private readonly desk: Desk, private readonly env: Environment) {}

  get wait(): number | null {
    return this.waited;
  }

  *visit(): Process {
    if (this.desk.tryAcquire()) {
      yield* this.beServed(this.arrival);
    } else if (!this.desk.tryPark((now) => this.env.spawn(this.beServed(now), now))) {
      console.log(`${this.arrival.toFixed(3)} leaves`);
    }
  }

  private *beServed(now: number): Process {
    this.waited = now - this.arrival;
    yield now + SERVICE_TIME;
    this.desk.release(now + SERVICE_TIME);
  }
}
