export class Statistics {
  private static wait = 0;
  private static served = 0;
  private static lost = 0;

  public static recordServed(wait: number): void {
    Statistics.served++;
    Statistics.wait += wait;
  }

  public static recordLost(): void { Statistics.lost++; }

  public static print(): void {
    let avg = 0;
    if (Statistics.served > 0) avg = Statistics.wait / Statistics.served;
    console.log(avg.toFixed(3) + ' ' + Statistics.served + ' ' + Statistics.lost);
  }
}
