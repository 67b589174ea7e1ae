import { Shop } from "./Shop";
import { Clock } from "./Clock";

export class Doorman {
  constructor(private readonly shop: Shop, private readonly clock: Clock) {}

  public greet(now: number): void {
    const people = this.shop.getLine();
    if (people.length >= 2) {
      this.shop.turnAway();
      return;
    }
    people.push(now);
    if (people.length == 1) {
      this.callNext(now);
    }
  }

  private seeOff(now: number): void {
    const people = this.shop.getLine();
    people.shift();
    if (people.length > 0) {
      this.callNext(now);
    }
  }

  private callNext(now: number): void {
    this.clock.at(this.shop.startService(now), (t) => this.seeOff(t));
  }
}
