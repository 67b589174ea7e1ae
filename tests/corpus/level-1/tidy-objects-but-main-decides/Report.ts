export class Report {
  private waits: number[] = [];
  private lost = 0;

  public served(wait: number): void { this.waits.push(wait); }
  public turnedAway(): void { this.lost++; }

  public print(): void {
    const n = this.waits.length;
    const sum = this.waits.reduce((a, b) => a + b, 0);
    console.log(`${(n ? sum / n : 0).toFixed(3)} ${n} ${this.lost}`);
  }
}
