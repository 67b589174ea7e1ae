import assert from 'node:assert';
import { Server } from './Server';

export class Simulator {
  private readonly arrivals: number[] = [];
  private readonly server = new Server();

  public addArrival(time: number): void {
    assert(time >= 0);
    this.arrivals.push(time);
  }

  public runSimulator(): string {
    this.arrivals.sort((a, b) => a - b);
    for (const time of this.arrivals) {
      this.server.arrive(time);
    }
    return this.server.report();
  }
}
