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

  public countServed(wait: number): void {
    this.served++;
    this.totalWait += wait;
  }

  public countLost(): void {
    this.lost++;
  }

  public summary(): Summary {
    const averageWait = this.served === 0 ? 0 : this.totalWait / this.served;
    return { averageWait, served: this.served, lost: this.lost };
  }
}
