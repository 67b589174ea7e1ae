/** Totals for the whole run. */
export class Stats {
  static totalWait = 0;
  static served = 0;
  static lost = 0;

  static summary(): string {
    const avg = Stats.served > 0 ? Stats.totalWait / Stats.served : 0;
    return `${avg.toFixed(3)} ${Stats.served} ${Stats.lost}`;
  }
}
