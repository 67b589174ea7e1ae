import { Shop } from './Shop';

export class Report {
  private totalWaitingTime = 0;
  private totalNumOfServedCustomer = 0;
  private totalNumOfLostCustomer = 0;

  constructor(shop: Shop) {
    shop.on('served', (wait: number) => {
      this.totalNumOfServedCustomer++;
      this.totalWaitingTime += wait;
    });
    shop.on('lost', () => this.totalNumOfLostCustomer++);
  }

  line(): string {
    const served = this.totalNumOfServedCustomer;
    const averageWait = served === 0 ? 0 : this.totalWaitingTime / served;
    return `${averageWait.toFixed(3)} ${served} ${this.totalNumOfLostCustomer}`;
  }
}
