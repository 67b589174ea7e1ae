/** What the last line reports. */
export interface Summary {
  readonly averageWait: number;
  readonly served: number;
  readonly lost: number;
}

/** The totals of one run. */
export class Statistics {
  private totalWait = 0;
  private served = 0;
  private lost = 0;

  /** Counts a customer whose service starts after this wait. */
  public countServed(wait: number): void {
    this.served++;
    this.totalWait += wait;
  }

  /** Counts a customer who left unserved. */
  public countLost(): void {
    this.lost++;
  }

  /** The totals so far. If nobody was served, the average wait is 0. */
  public summary(): Summary {
    const averageWait = this.served === 0 ? 0 : this.totalWait / this.served;
    return { averageWait, served: this.served, lost: this.lost };
  }
}
