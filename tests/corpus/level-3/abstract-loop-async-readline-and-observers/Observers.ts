import { Customer } from './Customer';

export type Step = 'arrives' | 'served' | 'waits' | 'leaves' | 'done';

export interface Observer {
  notify(step: Step, time: number, customer: Customer): void;
}

export class Tracer implements Observer {
  private text = '';

  notify(step: Step, time: number, customer: Customer): void {
    this.text += `${time.toFixed(3).padStart(6)} ${customer.id} ${step}\n`;
  }

  toString(): string { return this.text; }
}

export class Accountant implements Observer {
  private wait = 0;
  private counts: Record<Step, number> = { arrives: 0, served: 0, waits: 0, leaves: 0, done: 0 };

  notify(step: Step, time: number, customer: Customer): void {
    this.counts[step]++;
    if (step === 'served') this.wait += time - customer.arrival;
  }

  toString(): string {
    const { served, leaves } = this.counts;
    return `${(served ? this.wait / served : 0).toFixed(3)} ${served} ${leaves}`;
  }
}
