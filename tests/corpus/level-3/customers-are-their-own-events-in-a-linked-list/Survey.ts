import { Customer } from "./Customer";

export class Survey {
  private happy = 0;
  private angry = 0;
  private total = 0;

  constructor(people: Customer[]) {
    for (const p of people) {
      if (p.isHappy()) {
        this.happy++;
        this.total += p.getWaited();
      } else {
        this.angry++;
      }
    }
  }

  toString(): string {
    return (this.happy == 0 ? 0 : this.total / this.happy).toFixed(3) + " " + this.happy + " " + this.angry;
  }
}
