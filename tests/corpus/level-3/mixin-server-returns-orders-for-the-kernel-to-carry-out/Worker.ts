export type Order = Readonly<
  | { op: 'timer'; at: number }
  | { op: 'count'; what: 'served' | 'lost' | 'wait'; by: number }
>;

/** The simplest server: no waiting room at all. */
export class Worker {
  private working = false;

  arrive(now: number): Order[] {
    return this.working ? this.overflow(now) : this.begin(now, now);
  }

  done(_now: number): Order[] {
    this.working = false;
    return [];
  }

  protected overflow(_now: number): Order[] {
    return [{ op: 'count', what: 'lost', by: 1 }];
  }

  protected begin(since: number, now: number): Order[] {
    this.working = true;
    return [
      { op: 'count', what: 'served', by: 1 },
      { op: 'count', what: 'wait', by: now - since },
      { op: 'timer', at: now + 1 },
    ];
  }
}
