export class Customer {
  private static served = 0;
  private static lost = 0;
  private static waited = 0;
  constructor(private arrived: number) {}
  beServed(t: number): void { Customer.served++; Customer.waited += t - this.arrived; }
  leave(): void { Customer.lost++; }
  static totals(): string { return `${(Customer.waited / (Customer.served || 1)).toFixed(3)} ${Customer.served} ${Customer.lost}`; }
}
