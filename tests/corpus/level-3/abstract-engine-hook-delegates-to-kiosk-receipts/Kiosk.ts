export interface Receipt {
  started?: { waited: number; endsAt: number };
  refused?: boolean;
}

export class Kiosk {
  /** Arrival times. Slot 0 is at the window and slot 1 is behind them. */
  private readonly slots: (number | null)[] = [null, null];

  constructor(private readonly serviceTime: () => number) {}

  public join(time: number): Receipt {
    const slot = this.slots.indexOf(null);
    if (slot < 0) {
      return { refused: true };
    }
    this.slots[slot] = time;
    return this.receiptFor(slot === 0 ? time : null, time);
  }

  public moveUp(time: number): Receipt {
    this.slots.shift();
    this.slots.push(null);
    return this.receiptFor(this.slots[0], time);
  }

  private receiptFor(arrived: number | null, time: number): Receipt {
    const receipt: Receipt = {};
    if (arrived !== null) {
      receipt.started = { waited: time - arrived, endsAt: time + this.serviceTime() };
    }
    return receipt;
  }
}
