import * as fs from 'fs';
import { Cashier } from './Cashier';
import { Customer } from './Customer';
import { Happening } from './Happening';
import { Scoreboard } from './Scoreboard';

class LabOneA {
  private static cashier = new Cashier();
  private static score = new Scoreboard();
  private static todo: Happening[] = [];

  static main(): void {
    const text = fs.readFileSync(process.argv.length > 2 ? process.argv[2] : 0).toString();
    text.split(/\s+/).forEach((s) => {
      if (s != '') this.todo.push(new Happening(parseFloat(s), 'in'));
    });

    while (this.todo.length != 0) {
      this.todo.sort((x, y) => x.when - y.when);
      const h = this.todo.shift()!;
      if (h.what == 'in') this.comeIn(h.when);
      else this.goOut(h.when);
    }
    console.log((this.score.waited / this.score.happy).toFixed(3), this.score.happy, this.score.angry);
  }

  private static comeIn(now: number): void {
    this.score.seen += 1;
    const c = new Customer(this.score.seen, now);
    if (!this.cashier.customer) {
      this.begin(c, now);
    } else if (!this.cashier.inLine) {
      this.cashier.inLine = c;
    } else {
      this.score.angry += 1;
    }
  }

  private static goOut(now: number): void {
    this.cashier.customer = undefined;
    if (this.cashier.inLine) {
      this.begin(this.cashier.inLine, now);
      this.cashier.inLine = undefined;
    }
  }

  private static begin(c: Customer, now: number): void {
    this.cashier.customer = c;
    this.score.happy += 1;
    this.score.waited += now - c.arrivedAt;
    this.todo.push(new Happening(now + this.cashier.serviceTime, 'out'));
  }
}

LabOneA.main();
