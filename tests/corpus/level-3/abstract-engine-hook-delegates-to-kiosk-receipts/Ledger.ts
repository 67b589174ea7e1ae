import { Receipt } from './Kiosk';

export class Ledger {
  private readonly receipts: Receipt[] = [];

  public file(receipt: Receipt): void {
    this.receipts.push(receipt);
  }

  public balance(): { average: number; served: number; lost: number } {
    const result = { average: 0, served: 0, lost: 0 };
    for (const r of this.receipts) {
      if (r.refused) result.lost++;
      if (r.started) {
        result.served++;
        result.average += r.started.waited;
      }
    }
    if (result.served > 0) result.average /= result.served;
    return result;
  }
}
