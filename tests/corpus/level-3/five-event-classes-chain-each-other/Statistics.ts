export class Statistics {
  private wait = 0;
  private served = 0;
  private left = 0;

  serveOne(): this { this.served++; return this; }
  addWait(t: number): this { this.wait += t; return this; }
  loseOne(): this { this.left++; return this; }

  toString(): string {
    return `${(this.served > 0 ? this.wait / this.served : 0).toFixed(3)} ${this.served} ${this.left}`;
  }
}
