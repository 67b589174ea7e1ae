export class Ledger {
  private issued: number[] = [];
  private called = new Map<number, number>();

  issue(time: number): number { return this.issued.push(time); }

  call(ticket: number, time: number): void { this.called.set(ticket, time); }

  close(): string {
    let total = 0;
    this.called.forEach((time, ticket) => { total += time - this.issued[ticket - 1]; });
    const n = this.called.size;
    return `${(n === 0 ? 0 : total / n).toFixed(3)} ${n} ${this.issued.length - n}`;
  }
}
