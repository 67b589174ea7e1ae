export class Statistics {
  served = 0;
  lost = 0;
  waited = 0;
  longest = 0;
  format(): string { return `${(this.served > 0 ? this.waited / this.served : 0).toFixed(3)} ${this.served} ${this.lost}`; }
}
