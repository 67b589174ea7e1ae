export class Server {
  private started = 0;
  private finished = 0;

  isBusy(): boolean { return this.started > this.finished; }
  getNumServed(): number { return this.finished; }

  start(now: number): number {
    this.started++;
    return now + 1.0;
  }

  finish(): void {
    this.finished++;
  }
}
