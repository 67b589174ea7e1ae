export class Agent {
  private started = 0;
  private finished = 0;
  private delay = 0;

  public isFree(): boolean {
    return this.started === this.finished;
  }

  public start(now: number, since = now): number {
    this.started++;
    this.delay += now - since;
    return now + 1;
  }

  public stop(): void {
    this.finished++;
  }

  public record(mean = this.delay / this.started): string {
    return `${mean.toFixed(3)} ${this.started}`;
  }
}
