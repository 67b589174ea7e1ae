import type { Barber } from "./Barber";
import { Event } from "./Event";

export class Completion extends Event {
  constructor(time: number, private readonly barber: Barber) {
    super(time);
  }

  override occur(): void {
    this.barber.finishCut(this.time);
  }
}
