export class Stats {
  private static wait = 0;
  private static served = 0;
  private static lost = 0;
  public static serve(w: number): void { Stats.served++; Stats.wait += w; }
  public static lose(): void { Stats.lost++; }
  public static print(): void {
    console.log(`${(Stats.served ? Stats.wait / Stats.served : 0).toFixed(3)} ${Stats.served} ${Stats.lost}`);
  }
}
