import assert from 'node:assert';

export class Server {
  private line: number[] = [];
  private jobs = 0;
  private idle = true;
  constructor(readonly id: number) {}
  getLine(): number[] { return this.line; }
  isIdle(): boolean { return this.idle; }
  tryQueue(t: number): boolean {
    if (this.line.length >= 1) return false;
    this.line.push(t);
    return true;
  }
  start(t: number): number { this.idle = false; this.jobs++; return t + 1; }
  stop(): void { assert(!this.idle); this.idle = true; }
}
