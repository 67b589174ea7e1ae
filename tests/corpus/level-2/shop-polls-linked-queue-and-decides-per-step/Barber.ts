export class Barber {
  private cuts = 0;
  private finished = 0;
  private waited = 0;
  isWorking(): boolean { return this.cuts > this.finished; }
  begin(wait: number): void { this.cuts++; this.waited += wait; }
  end(): void { this.finished++; }
  describe(): string { return `${(this.cuts ? this.waited / this.cuts : 0).toFixed(3)} ${this.cuts}`; }
}
