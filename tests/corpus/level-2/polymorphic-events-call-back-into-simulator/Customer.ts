export class Customer {
  constructor(readonly arrival: number) {}
}
