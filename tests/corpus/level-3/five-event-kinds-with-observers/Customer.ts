export class Customer {
  constructor(readonly id: number, readonly arrivalTime: number) {}
}
