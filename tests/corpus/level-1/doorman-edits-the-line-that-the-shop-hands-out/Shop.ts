export class Shop {
  // front of the line is the one being served
  private readonly line: number[] = [];
  private served = 0;
  private lost = 0;
  private waited = 0;

  public getLine(): number[] {
    return this.line;
  }

  public startService(now: number): number {
    this.served++;
    this.waited += now - this.line[0];
    return now + 1.0;
  }

  public turnAway(): void {
    this.lost++;
  }

  public toString(): string {
    return (this.waited / Math.max(1, this.served)).toFixed(3) + " " + this.served + " " + this.lost;
  }
}
