export class Line {
  private people: number[] = [];
  private total = 0;
  constructor(private cap: number) {}
  full(): boolean { return this.people.length >= this.cap; }
  empty(): boolean { return this.people.length === 0; }
  join(t: number): void { this.people.push(t); }
  advance(t: number): void { this.total += t - this.people.shift()!; }
  waited(): number { return this.total; }
}
