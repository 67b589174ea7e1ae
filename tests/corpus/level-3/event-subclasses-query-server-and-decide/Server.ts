import assert from 'node:assert';

export class Server {
  private doneAt: number | null = null;
  private seated: number[] = [];
  isIdle(): boolean { return this.doneAt === null; }
  hasRoom(): boolean { return this.seated.length === 0; }
  serve(t: number): number { assert(this.isIdle()); this.doneAt = t + 1; return this.doneAt; }
  finish(): void { assert(!this.isIdle()); this.doneAt = null; }
  seat(t: number): void { this.seated.push(t); }
  unseat(): number { return this.seated.shift()!; }
}
