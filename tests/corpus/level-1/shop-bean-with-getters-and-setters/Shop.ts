export class Shop {
  private customerBeingServed = false;
  private customerWaiting = false;
  private timeStartedWaiting = 0;
  private lastCustomerId = 0;

  isCustomerBeingServed(): boolean { return this.customerBeingServed; }
  setCustomerBeingServed(b: boolean): void { this.customerBeingServed = b; }
  isCustomerWaiting(): boolean { return this.customerWaiting; }
  setCustomerWaiting(b: boolean): void { this.customerWaiting = b; }
  getTimeStartedWaiting(): number { return this.timeStartedWaiting; }
  setTimeStartedWaiting(t: number): void { this.timeStartedWaiting = t; }
  getLastCustomerId(): number { return this.lastCustomerId; }
  setLastCustomerId(id: number): void { this.lastCustomerId = id; }
}
