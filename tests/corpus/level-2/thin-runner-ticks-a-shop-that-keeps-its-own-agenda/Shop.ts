import { Customer } from "./Customer";

enum What { Arrive, Done }

export class Shop {
  private agenda: Array<{ when: number; what: What }> = [];
  private atCounter?: Customer;
  private onChair?: Customer;
  private seen = 0;
  private served = 0;
  private wait = 0;

  expect(when: number): void {
    this.agenda.push({ when, what: What.Arrive });
  }

  isOpen(): boolean {
    return this.agenda.length > 0;
  }

  tick(): void {
    const soonest = this.agenda.reduce((a, b) => (b.when < a.when ? b : a));
    this.agenda = this.agenda.filter((e) => e !== soonest);
    const now = soonest.when;
    if (soonest.what === What.Done) {
      this.atCounter!.trace(now, "done");
      this.atCounter = undefined;
      if (this.onChair) this.serve(this.onChair, now);
      this.onChair = undefined;
      return;
    }
    const c = new Customer(++this.seen, now);
    c.trace(now, "arrives");
    if (!this.atCounter) {
      this.serve(c, now);
    } else if (!this.onChair) {
      this.onChair = c;
      c.trace(now, "waits");
    } else {
      c.trace(now, "leaves");
    }
  }

  private serve(c: Customer, now: number): void {
    this.atCounter = c;
    this.served++;
    this.wait += c.waited(now);
    c.trace(now, "served");
    this.agenda.push({ when: now + 1, what: What.Done });
  }

  summary(): string {
    return `${(this.wait / (this.served || 1)).toFixed(3)} ${this.served} ${this.seen - this.served}`;
  }
}
