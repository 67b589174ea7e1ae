import { Statistics } from './Statistics';

export class Server {
  private inShop: number[] = [];

  isIdle() { return this.inShop.length === 0; }
  hasRoom() { return this.inShop.length < 2; }
  admit(time: number) { this.inShop.push(time); }
  release() { this.inShop.shift(); }

  /** starts on the first customer and gives the time it will end */
  begin(now: number, stats: Statistics): number {
    stats.recordService(now - this.inShop[0]);
    return now + 1;
  }
}
