export class Customer {
    constructor(private readonly id: number, private readonly arrival: number) {}
    waitedAt(time: number): number { return time - this.arrival; }
    toString(): string { return String(this.id); }
}
