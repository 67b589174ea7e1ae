export class Customer {
  private start: number | null = null;
  constructor(readonly arrival: number) {}
  beginAt(t: number): number { this.start = t; return t + 1; }
  wasServed(): boolean { return this.start !== null; }
  wait(): number { return this.start === null ? 0 : this.start - this.arrival; }
}
