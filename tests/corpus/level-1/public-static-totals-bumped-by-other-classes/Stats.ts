export class Stats {
  public static totalWaitingTime = 0;
  public static totalServed = 0;
  public static totalLost = 0;

  public static print(): void {
    const avg = Stats.totalServed === 0 ? 0 : Stats.totalWaitingTime / Stats.totalServed;
    console.log(`${avg.toFixed(3)} ${Stats.totalServed} ${Stats.totalLost}`);
  }
}
