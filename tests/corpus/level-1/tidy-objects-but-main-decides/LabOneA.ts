import { readFileSync } from 'node:fs';
import { EventQueue } from './EventQueue';
import { Report } from './Report';
import { Server } from './Server';

class LabOneA {
  private readonly queue = new EventQueue<'arrive' | 'done'>();
  private readonly server = new Server();
  private readonly report = new Report();

  public static main(args: string[]): void {
    const lab = new LabOneA();
    lab.load(args[0]);
    lab.simulate();
    lab.report.print();
  }

  private load(file?: string): void {
    for (const token of readFileSync(file ?? 0, 'utf8').match(/\S+/g) ?? []) {
      this.queue.offer(Number(token), 'arrive');
    }
  }

  private simulate(): void {
    while (!this.queue.isEmpty()) {
      const { time, value } = this.queue.poll();
      if (value === 'done') {
        this.server.end();
        if (this.server.hasWaiting()) this.serve(time, this.server.standUp(time));
      } else if (this.server.isIdle()) {
        this.serve(time, 0);
      } else if (!this.server.hasWaiting()) {
        this.server.sitDown(time);
      } else {
        this.report.turnedAway();
      }
    }
  }

  private serve(time: number, wait: number): void {
    this.report.served(wait);
    this.queue.offer(this.server.begin(time), 'done');
  }
}

LabOneA.main(process.argv.slice(2));
