import { EventStream } from './EventStream';
import { mergeSort } from './sort';
import { Teller } from './Teller';

export class Simulator {
  private readonly arrivals = new EventStream();
  private readonly departures = new EventStream();
  private readonly teller = new Teller(this.departures);

  constructor(times: number[]) {
    mergeSort(times).forEach((t) => this.arrivals.append(t));
  }

  run(): void {
    while (Math.min(this.arrivals.peek(), this.departures.peek()) < Infinity) {
      if (this.arrivals.peek() <= this.departures.peek()) {
        this.teller.onArrival(this.arrivals.advance());
      } else {
        this.teller.onDeparture(this.departures.advance());
      }
    }
  }

  result(): string {
    const served = this.teller.getFinished();
    let total = 0;
    for (const customer of served) total += customer.waited;
    const mean = served.length === 0 ? 0 : total / served.length;
    return `${mean.toFixed(3)} ${served.length} ${this.teller.getRejected().length}`;
  }
}
