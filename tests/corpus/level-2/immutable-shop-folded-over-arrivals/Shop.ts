export class Shop {
  constructor(
    private readonly departures: readonly number[] = [],
    private readonly totalWaitingTime = 0,
    private readonly totalNumOfServedCustomer = 0,
    private readonly totalNumOfLostCustomer = 0,
  ) {}

  withArrival(time: number): Shop {
    const inside = this.departures.filter((end) => end > time);
    if (inside.length >= 2) {
      return new Shop(inside, this.totalWaitingTime, this.totalNumOfServedCustomer,
        this.totalNumOfLostCustomer + 1);
    }
    const start = inside.length === 0 ? time : inside[0];
    return new Shop([...inside, start + 1], this.totalWaitingTime + (start - time),
      this.totalNumOfServedCustomer + 1, this.totalNumOfLostCustomer);
  }

  toString(): string {
    const served = this.totalNumOfServedCustomer;
    const averageWait = served === 0 ? 0 : this.totalWaitingTime / served;
    return `${averageWait.toFixed(3)} ${served} ${this.totalNumOfLostCustomer}`;
  }
}
