import { Order, Worker } from './Worker';

export class Kernel {
  private todo: { at: number; call: (now: number) => Order[] }[] = [];
  private counters = { served: 0, lost: 0, wait: 0 };

  constructor(private worker: Worker) {}

  arrivalAt(at: number): this {
    this.todo.push({ at, call: (now) => this.worker.arrive(now) });
    return this;
  }

  boot(): Readonly<Record<'served' | 'lost' | 'wait', number>> {
    while (this.todo.length !== 0) {
      const { at, call } = this.todo.sort((a, b) => a.at - b.at).shift()!;
      for (const order of call(at)) {
        switch (order.op) {
          case 'timer':
            this.todo.push({ at: order.at, call: (now) => this.worker.done(now) });
            break;
          case 'count':
            this.counters[order.what] += order.by;
            break;
        }
      }
    }
    return { ...this.counters };
  }
}
