export class Client {
  private static issued = 0;
  private readonly number = ++Client.issued;

  constructor(private readonly cameAt: number) {}

  waitAt(now: number): number {
    return now - this.cameAt;
  }

  announce(now: number, what: string): void {
    console.log(`${now.toFixed(3).padStart(6)} ${this.number} ${what}`);
  }
}
