import { Barber } from "./Barber";
import { Client } from "./Client";
import { Event } from "./Event";

export class Arrival extends Event {
  constructor(time: number, private readonly barber: Barber) {
    super(time);
  }

  override occur(): void {
    this.barber.greet(new Client(this.time), this.time);
  }
}
