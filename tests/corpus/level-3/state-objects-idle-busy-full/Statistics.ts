export class Statistics {
  private totalWaitingTime = 0;
  private totalNumOfServedCustomer = 0;
  private totalNumOfLostCustomer = 0;

  public recordServed(wait: number): void {
    this.totalNumOfServedCustomer++;
    this.totalWaitingTime += wait;
  }

  public recordLost(): void {
    this.totalNumOfLostCustomer++;
  }

  public toString(): string {
    const served = this.totalNumOfServedCustomer;
    const averageWait = served === 0 ? 0 : this.totalWaitingTime / served;
    return `${averageWait.toFixed(3)} ${served} ${this.totalNumOfLostCustomer}`;
  }
}
