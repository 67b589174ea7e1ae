export class Tally {
  waited = 0;
  served = 0;
  lost = 0;

  format(): string {
    const mean = this.served ? this.waited / this.served : 0;
    return [mean.toFixed(3), this.served, this.lost].join(' ');
  }
}
