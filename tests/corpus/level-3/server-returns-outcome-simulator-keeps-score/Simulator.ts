import { Customer } from './Customer';
import { Outcome, Server } from './Server';
import { Event } from './Event';

export class Simulator {
  private events: Event[] = [];
  private server = new Server();
  private out: string[] = [];
  private totalWait = 0;
  private served = 0;
  private lost = 0;

  addArrival(time: number): void { this.events.push(new Event(time)); }

  run(): void {
    if (this.events.length === 0) return;
    do {
      this.events.sort((a, b) => a.time - b.time);
      const { time, finishing } = this.events.shift()!;
      if (finishing) this.onDone(finishing, time);
      else this.onArrival(new Customer(time), time);
    } while (this.events.length > 0);
  }

  private onArrival(c: Customer, time: number): void {
    this.note(time, c, 'arrives');
    const outcome = this.server.receive(c);
    this.note(time, c, outcome);
    switch (outcome) {
      case Outcome.SERVED:
        this.recordStart(c, time);
        break;
      case Outcome.LEAVES:
        this.lost++;
        break;
    }
  }

  private onDone(c: Customer, time: number): void {
    this.note(time, c, 'done');
    const next = this.server.complete();
    if (next !== null) {
      this.note(time, next, Outcome.SERVED);
      this.recordStart(next, time);
    }
  }

  private recordStart(c: Customer, time: number): void {
    this.served++;
    this.totalWait += time - c.arrivedAt;
    this.events.push(new Event(time + Server.SERVICE_TIME, c));
  }

  private note(time: number, c: Customer, what: string): void {
    this.out.push(`${time.toFixed(3).padStart(6)} ${c.id} ${what}`);
  }

  getOutput(): string {
    const avg = this.served === 0 ? 0 : this.totalWait / this.served;
    return this.out.concat(`${avg.toFixed(3)} ${this.served} ${this.lost}`).join('\n');
  }
}
