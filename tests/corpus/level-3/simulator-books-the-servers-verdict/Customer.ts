export class Customer {
  private static created = 0;
  private readonly _id: number;
  private readonly _arrival: number;

  constructor(arrival: number) {
    Customer.created += 1;
    this._id = Customer.created;
    this._arrival = arrival;
  }

  get id(): number { return this._id; }
  get arrival(): number { return this._arrival; }
}
