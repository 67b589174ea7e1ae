export class Customer {
  private servedAt = 0;

  constructor(private readonly arrivedAt: number) {}

  waitingTime(): number {
    return this.servedAt - this.arrivedAt;
  }
}
