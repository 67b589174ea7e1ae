export class Till {
  private open = true;
  private jobs = 0;
  available(): boolean { return this.open; }
  occupy(): void { this.open = false; this.jobs++; }
  vacate(): void { this.open = true; }
  count(): number { return this.jobs; }
}
