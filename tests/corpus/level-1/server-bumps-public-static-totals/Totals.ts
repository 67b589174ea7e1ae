/** Global statistics, static so that I don't have to pass them everywhere. */
export class Totals {
  static waitingTime = 0;
  static served = 0;
  static lost = 0;

  static print(): void {
    const avg = Totals.served == 0 ? 0 : Totals.waitingTime / Totals.served;
    console.log(`${avg.toFixed(3)} ${Totals.served} ${Totals.lost}`);
  }
}
