import assert from 'node:assert';

export class Server {
  private doneAt = Infinity;

  get idle(): boolean {
    return this.doneAt === Infinity;
  }

  finishesBefore(time: number): boolean {
    return this.doneAt < time;
  }

  start(time: number): void {
    assert(this.idle);
    this.doneAt = time + 1.0;
  }

  finish(): number {
    const time = this.doneAt;
    this.doneAt = Infinity;
    return time;
  }
}
