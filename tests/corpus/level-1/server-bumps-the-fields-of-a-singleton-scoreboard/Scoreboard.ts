/** Singleton, so there is only ever one set of totals. */
export class Scoreboard {
  private static only: Scoreboard | undefined;

  served = 0;
  lost = 0;
  totalWait = 0;

  private constructor() {}

  static get instance(): Scoreboard {
    return (Scoreboard.only ??= new Scoreboard());
  }

  line(): string {
    const mean = this.served === 0 ? 0 : this.totalWait / this.served;
    return [mean.toFixed(3), this.served, this.lost].join(' ');
  }
}
