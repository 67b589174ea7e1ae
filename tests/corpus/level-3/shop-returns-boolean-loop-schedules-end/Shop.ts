export class Shop {
  private customerBeingServed = false;
  private customerWaiting = false;
  private timeStartedWaiting = 0;
  private wait = 0;
  private served = 0;
  private lost = 0;

  /** true if a service started */
  customerArrives(time: number): boolean {
    if (!this.customerBeingServed) {
      this.customerBeingServed = true;
      this.served++;
      return true;
    }
    if (this.customerWaiting) {
      this.lost++;
    } else {
      this.customerWaiting = true;
      this.timeStartedWaiting = time;
    }
    return false;
  }

  /** true if a service started */
  customerDone(time: number): boolean {
    if (this.customerWaiting) {
      this.customerWaiting = false;
      this.wait += time - this.timeStartedWaiting;
      this.served++;
      return true;
    }
    this.customerBeingServed = false;
    return false;
  }

  printStats() { console.log((this.wait / (this.served || 1)).toFixed(3) + ' ' + this.served + ' ' + this.lost); }
}
