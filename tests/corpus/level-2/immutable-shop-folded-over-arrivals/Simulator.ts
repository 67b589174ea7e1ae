import { Shop } from './Shop';

export class Simulator {
  private readonly times: readonly number[];

  constructor(times: number[]) {
    this.times = [...times].sort((a, b) => a - b);
  }

  run(): Shop {
    return this.times.reduce((shop, time) => shop.withArrival(time), new Shop());
  }
}
