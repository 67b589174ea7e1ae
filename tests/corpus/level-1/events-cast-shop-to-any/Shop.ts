export class Shop {
  private busy = false;
  private waitingSince: number | undefined = undefined;
  private waited = 0;
  private served = 0;
  private lost = 0;

  isIdle() {
    return !this.busy;
  }

  hasRoom() {
    return this.waitingSince === undefined;
  }

  startService() {
    this.busy = true;
    this.served++;
  }

  report() {
    return `${(this.waited / this.served).toFixed(3)} ${this.served} ${this.lost}`;
  }
}
