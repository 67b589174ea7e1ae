export class Stall {
  private busy = false;
  private held = NaN;
  private delay = 0;
  private sales = 0;
  private rejections = 0;

  public isBusy(): boolean {
    return this.busy;
  }

  public isFull(): boolean {
    return !Number.isNaN(this.held);
  }

  public serve(time: number): number {
    return this.busy = true, this.sales++, time + 1;
  }

  public hold(time: number): void {
    this.held = time;
  }

  public reject(): void {
    this.rejections++;
  }

  public finish(time: number, onStart: (end: number) => void): void {
    this.busy = false;
    if (this.isFull()) {
      [this.delay, this.held] = [this.delay + (time - this.held), NaN];
      onStart(this.serve(time));
    }
  }

  public figures(): string {
    return `${(this.delay / this.sales).toFixed(3)} ${this.sales} ${this.rejections}`;
  }
}
