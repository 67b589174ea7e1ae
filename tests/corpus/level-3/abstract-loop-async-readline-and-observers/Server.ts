import { Step, Observer } from './Observers';
import { Customer } from './Customer';

export class Server {
  private now?: Customer;
  private next?: Customer;
  private observers: Observer[] = [];

  subscribe(o: Observer): void { this.observers.push(o); }

  welcome(c: Customer, whenDone: (time: number) => void): void {
    this.tell('arrives', c.arrival, c);
    if (!this.now) {
      this.serve(c, c.arrival, whenDone);
    } else if (!this.next) {
      this.next = c;
      this.tell('waits', c.arrival, c);
    } else {
      this.tell('leaves', c.arrival, c);
    }
  }

  goodbye(time: number, whenDone: (time: number) => void): void {
    this.tell('done', time, this.now!);
    const c = this.next;
    this.now = this.next = undefined;
    if (c) this.serve(c, time, whenDone);
  }

  private serve(c: Customer, time: number, whenDone: (time: number) => void): void {
    this.now = c;
    this.tell('served', time, c);
    whenDone(time + 1);
  }

  private tell(step: Step, time: number, c: Customer): void {
    for (const o of this.observers) o.notify(step, time, c);
  }
}
