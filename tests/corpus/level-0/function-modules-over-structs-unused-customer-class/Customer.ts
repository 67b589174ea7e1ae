// not wired in yet
export class Customer {
  constructor(private id: number, private arrival: number) {}
  waited(now: number): number { return now - this.arrival; }
  toString(): string { return 'C' + this.id; }
}
