import { Visitor, Started } from './events';

export class Auditor implements Visitor {
  private t = { wait: 0, served: 0, lost: 0 };

  started(e: Started) {
    this.t.served++;
    this.t.wait += e.time - e.since;
  }

  left() { this.t.lost++; }

  totals() { return { ...this.t }; }
}
