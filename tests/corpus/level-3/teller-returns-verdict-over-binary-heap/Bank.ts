import { MinHeap } from "./MinHeap";
import { Teller, Verdict } from "./Teller";

interface Slip {
  readonly time: number;
  readonly order: number;
  readonly type: "in" | "out";
}

export class Bank {
  private readonly slips = new MinHeap<Slip>((a, b) => (a.time - b.time || a.order - b.order) < 0);
  private readonly teller = new Teller();
  private order = 0;
  private waited = 0;
  private served = 0;
  private lost = 0;

  book(time: number): void {
    this.slips.push({ time, order: this.order++, type: "in" });
  }

  open(): void {
    for (let s = this.slips.pop(); s !== undefined; s = this.slips.pop()) {
      this.record(s.type === "in" ? this.teller.approach(s.time) : this.teller.wrapUp(s.time));
    }
  }

  closingReport(): string {
    const mean = this.served === 0 ? 0 : this.waited / this.served;
    return `${mean.toFixed(3)} ${this.served} ${this.lost}`;
  }

  private record(verdict: Verdict): void {
    switch (verdict.tag) {
      case "served":
        this.served++;
        this.waited += verdict.waited;
        this.slips.push({ time: verdict.until, order: this.order++, type: "out" });
        break;
      case "leaves":
        this.lost++;
        break;
    }
  }
}
