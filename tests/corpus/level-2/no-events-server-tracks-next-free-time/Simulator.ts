import { Server } from './Server';
import { Report } from './Report';

export class Simulator {
  private readonly arrivals: number[];

  constructor(arrivals: readonly number[]) {
    this.arrivals = [...arrivals].sort((a, b) => a - b);
  }

  run(): Report {
    const server = new Server(1.0);
    const report = new Report();
    for (const arrival of this.arrivals) {
      report.note(server.book(arrival));
    }
    return report;
  }
}
