import { Ledger } from './Ledger';

/** What can become of a customer. */
export interface Outcome {
  record(ledger: Ledger): void;
}

export class Served implements Outcome {
  constructor(private id: number, private time: number, private wait: number) {}

  record(ledger: Ledger): void {
    ledger.note(this.time, this.id, 'served');
    ledger.sale(this.wait);
  }
}

export class Waits implements Outcome {
  constructor(private id: number, private time: number) {}

  record(ledger: Ledger): void {
    ledger.note(this.time, this.id, 'waits');
  }
}

export class Leaves implements Outcome {
  constructor(private id: number, private time: number) {}

  record(ledger: Ledger): void {
    ledger.note(this.time, this.id, 'leaves');
    ledger.loss();
  }
}
