export class Log {
  private n = 0;
  private gone = 0;
  private sum = 0;

  served(wait: number) { this.n++; this.sum += wait; }
  lost() { this.gone++; }
  toString() { return `${(this.n ? this.sum / this.n : 0).toFixed(3)} ${this.n} ${this.gone}`; }
}
