export class Statistics {
  private waits: number[] = [];
  private lost = 0;

  recordService(wait: number) { this.waits.push(wait); }
  recordLoss() { this.lost++; }

  print() {
    const sum = this.waits.reduce((a, b) => a + b, 0);
    console.log(`${(sum / (this.waits.length || 1)).toFixed(3)} ${this.waits.length} ${this.lost}`);
  }
}
