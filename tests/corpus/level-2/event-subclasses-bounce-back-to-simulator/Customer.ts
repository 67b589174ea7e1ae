export class Customer {
  constructor(private readonly id: number, private readonly since: number) {}

  waitAt(time: number): number {
    return time - this.since;
  }

  trace(time: number, verb: string): void {
    process.stdout.write(`${time.toFixed(3).padStart(6)} ${this.id} ${verb}\n`);
  }
}
