export class Monitor {
  private n = 0;
  private sum = 0;
  private balked = 0;

  observe(wait: number): void {
    this.n++;
    this.sum += wait;
  }

  balk(): void {
    this.balked++;
  }

  print(): void {
    console.log((this.n ? this.sum / this.n : 0).toFixed(3), String(this.n), String(this.balked));
  }
}
