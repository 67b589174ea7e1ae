export class Stats {
  private static totalWaitingTime = 0;
  private static served = 0;
  private static lost = 0;

  static addServed(wait: number): void {
    Stats.served++;
    Stats.totalWaitingTime += wait;
  }

  static addLost(): void {
    Stats.lost++;
  }

  static print(): void {
    const averageWait = Stats.served === 0 ? 0 : Stats.totalWaitingTime / Stats.served;
    console.log(`${averageWait.toFixed(3)} ${Stats.served} ${Stats.lost}`);
  }
}
