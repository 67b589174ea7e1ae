import { Customer } from './Customer';
import { Server } from './Server';

function printStep(time: number, c: Customer, action: string): void {
  console.log(`${time.toFixed(3).padStart(6)} ${c.id} ${action}`);
}

export class Simulator {
  private readonly server = new Server();
  private readonly events: Array<{ time: number; name: string }> = [];
  private readonly handlers = new Map<string, (time: number) => void>([
    ['arrive', (t) => this.arrive(t)],
    ['done', (t) => this.done(t)],
  ]);
  private count = 0;
  private lost = 0;
  private totalWaitingTime = 0;

  public schedule(time: number, name: string): void {
    const before = this.events.findLastIndex((e) => e.time <= time);
    this.events.splice(before + 1, 0, { time, name });
  }

  public run(): void {
    while (this.events.length > 0) {
      const { time, name } = this.events.shift()!;
      this.handlers.get(name)!(time);
    }
  }

  public printResult(): void {
    const served = this.count - this.lost;
    console.log(`${(served ? this.totalWaitingTime / served : 0).toFixed(3)} ${served} ${this.lost}`);
  }

  private arrive(time: number): void {
    const c = new Customer(++this.count, time);
    printStep(time, c, 'arrives');
    // printStep(time, c, this.server.handle(c));  <- can't schedule DONE from there
    if (this.server.canServe()) {
      this.startService(c, time);
    } else if (this.server.canSeat()) {
      this.server.seat(c);
      printStep(time, c, 'waits');
    } else {
      this.lost++;
      printStep(time, c, 'leaves');
    }
  }

  private done(time: number): void {
    printStep(time, this.server.dismiss(), 'done');
    if (!this.server.canSeat()) {
      this.startService(this.server.unseat(), time);
    }
  }

  private startService(c: Customer, time: number): void {
    this.server.serve(c);
    this.totalWaitingTime += time - c.arrivalTime;
    printStep(time, c, 'served');
    this.schedule(time + 1.0, 'done');
  }
}
