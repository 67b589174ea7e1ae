export class Customer {
  constructor(public id: number, public arrivedAt: number) {}
}
