import { Day } from "./Day";
import { Spot } from "./Spot";

enum Stage { COMING, WAITING, AT_COUNTER, HAPPY, ANGRY }

export class Customer {
  private stage = Stage.COMING;
  private waited = 0;

  constructor(private arrival: number, private day: Day,
      private counter: Spot<Customer>, private sofa: Spot<Customer>) {
    day.remind(this, arrival);
  }

  wake(now: number): void {
    if (this.stage == Stage.AT_COUNTER) {
      this.stage = Stage.HAPPY;
      this.counter.vacate();
      this.sofa.vacate()?.wake(now);
    } else if (this.counter.claim(this)) {
      this.stage = Stage.AT_COUNTER;
      this.waited = now - this.arrival;
      this.day.remind(this, now + 1);
    } else {
      this.stage = this.sofa.claim(this) ? Stage.WAITING : Stage.ANGRY;
    }
  }

  isHappy(): boolean { return this.stage == Stage.HAPPY; }
  getWaited(): number { return this.waited; }
}
