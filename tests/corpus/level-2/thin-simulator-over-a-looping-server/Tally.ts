export class Tally {
  private sum = 0;
  private yes = 0;
  private no = 0;

  addServed(wait: number): void {
    this.sum += wait;
    this.yes += 1;
  }

  addLost(): void {
    this.no += 1;
  }

  line(): string {
    return (this.yes == 0 ? 0 : this.sum / this.yes).toFixed(3) + " " + this.yes + " " + this.no;
  }
}
