export class Totals {
  constructor(private readonly wait = 0, private readonly served = 0, private readonly lost = 0) {}
  plusServed(w: number): Totals { return new Totals(this.wait + w, this.served + 1, this.lost); }
  plusLost(): Totals { return new Totals(this.wait, this.served, this.lost + 1); }
  format(): string { return `${(this.served ? this.wait / this.served : 0).toFixed(3)} ${this.served} ${this.lost}`; }
}
