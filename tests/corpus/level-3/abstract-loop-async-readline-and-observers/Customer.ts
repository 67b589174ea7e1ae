export class Customer {
  private static seq = 0;
  readonly id = ++Customer.seq;

  constructor(readonly arrival: number) {}
}
