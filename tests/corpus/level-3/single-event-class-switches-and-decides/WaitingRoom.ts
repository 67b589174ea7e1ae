import { Trace } from './Trace';

export class WaitingRoom {
  private guest: { id: number; since: number } | null = null;
  private wait = 0;
  private rejected = 0;
  isEmpty(): boolean { return this.guest === null; }
  enter(id: number, since: number): void { this.guest = { id, since }; Trace.printStep(since, id, 'waits'); }
  exit(t: number): number { const g = this.guest!; this.guest = null; this.wait += t - g.since; return g.id; }
  reject(id: number, t: number): void { this.rejected++; Trace.printStep(t, id, 'leaves'); }
  get totalWait(): number { return this.wait; }
  get lost(): number { return this.rejected; }
}
