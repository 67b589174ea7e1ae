export class Statistics {
  private static totalWaitingTime: number = 0;
  private static served: number = 0;
  private static lost: number = 0;
  public static logServed(w: number): void { Statistics.served++; Statistics.totalWaitingTime += w; }
  public static logLost(): void { Statistics.lost++; }
  public static format(): string {
    const avg: number = Statistics.served == 0 ? 0 : Statistics.totalWaitingTime / Statistics.served;
    return avg.toFixed(3) + ' ' + Statistics.served + ' ' + Statistics.lost;
  }
}
