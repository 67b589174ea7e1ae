import { Clock } from './Clock';
import { Printer } from './Printer';
import { Server } from './Server';

const NOBODY = -1;

export class Simulator {
  private readonly clock = new Clock();
  private readonly server = new Server();
  private readonly printer = new Printer();
  private readonly arrivalOf = new Map<number, number>();
  private readonly events = new Set<{ time: number; done: boolean }>();
  private servedId = NOBODY;
  private waitingId = NOBODY;
  private totalWait = 0;

  public addArrival(time: number): void {
    this.events.add({ time, done: false });
  }

  public run(): void {
    while (this.events.size > 0) {
      const event = [...this.events].reduce((a, b) => (b.time < a.time ? b : a));
      this.events.delete(event);
      this.clock.advanceTo(event.time);
      event.done ? this.onDone() : this.onArrive();
    }
  }

  public print(): void {
    const n = this.server.getCount();
    this.printer.flush(`${(n ? this.totalWait / n : 0).toFixed(3)} ${n} ${this.arrivalOf.size - n}`);
  }

  private onArrive(): void {
    const id = this.arrivalOf.size + 1;
    this.arrivalOf.set(id, this.clock.now());
    if (this.servedId === NOBODY) {
      this.start(id);
    } else if (this.waitingId === NOBODY) {
      this.waitingId = id;
      this.printer.step(this.clock.now(), id, 'waits');
    } else {
      this.printer.step(this.clock.now(), id, 'leaves');
    }
  }

  private onDone(): void {
    this.printer.step(this.clock.now(), this.servedId, 'done');
    this.servedId = NOBODY;
    if (this.waitingId !== NOBODY) {
      this.start(this.waitingId);
      this.waitingId = NOBODY;
    }
  }

  private start(id: number): void {
    this.servedId = id;
    this.totalWait += this.clock.now() - this.arrivalOf.get(id)!;
    this.events.add({ time: this.server.serve(this.clock.now()), done: true });
  }
}
