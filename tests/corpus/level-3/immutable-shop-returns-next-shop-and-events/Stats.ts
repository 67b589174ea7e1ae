export class Stats {
  constructor(private readonly wait = 0, private readonly served = 0, private readonly lost = 0) {}
  serve(w: number): Stats { return new Stats(this.wait + w, this.served + 1, this.lost); }
  lose(): Stats { return new Stats(this.wait, this.served, this.lost + 1); }
  toString(): string { return `${(this.served ? this.wait / this.served : 0).toFixed(3)} ${this.served} ${this.lost}`; }
}
