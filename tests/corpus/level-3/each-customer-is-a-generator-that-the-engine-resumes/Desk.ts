export class Desk {
  private inside = 0;
  private lastEnd = 0;

  get empty() { return this.inside == 0; }
  get crowded() { return this.inside == 2; }

  /** Join the line. You are told when your turn starts. */
  join(now: number): number {
    const turn = Math.max(now, this.lastEnd);
    this.inside++;
    this.lastEnd = turn + 1;
    return turn;
  }

  part(): void {
    this.inside--;
  }
}
