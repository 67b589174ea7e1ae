export class Customer {
  constructor(public readonly id: number, public readonly arrival: number) {}
}
