import { Ledger } from './Ledger';
import { Notice } from './Notice';

export class Counter {
  private busy = false;
  private seatedAt: number | null = null;

  public constructor(private readonly ledger: Ledger) {}

  public arrive({ time }: Notice): Notice | null {
    if (!this.busy) {
      return this.serve(time, time);
    } else if (this.seatedAt === null) {
      this.seatedAt = time;
    } else {
      this.ledger.noteLoss();
    }
    return null;
  }

  public done({ time }: Notice): Notice | null {
    const { seatedAt } = this;
    Object.assign(this, { busy: false, seatedAt: null });
    return seatedAt === null ? null : this.serve(seatedAt, time);
  }

  private serve(arrived: number, now: number): Notice {
    const { served, waited } = this.ledger;
    Object.assign(this.ledger, { served: served + 1, waited: waited + (now - arrived) });
    this.busy = true;
    return { kind: 'done', time: now + 1 };
  }
}
