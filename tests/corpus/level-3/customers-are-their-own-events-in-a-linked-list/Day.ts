import { Link } from "./Link";
import { Customer } from "./Customer";

export class Day {
  private front: Link | null = null;

  remind(who: Customer, time: number): void {
    const link = new Link(time, who);
    this.front = this.front == null ? link : this.front.insert(link);
  }

  pass(): void {
    for (;;) {
      const link = this.front;
      if (link == null) break;
      this.front = link.rest();
      link.fire();
    }
  }
}
