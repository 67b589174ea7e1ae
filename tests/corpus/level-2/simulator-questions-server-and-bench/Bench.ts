import { Customer } from './Customer';

export class Bench {
  private readonly people: Customer[] = [];

  constructor(private readonly size: number) {}

  isFull(): boolean { return this.people.length >= this.size; }
  isEmpty(): boolean { return this.people.length === 0; }
  sit(customer: Customer): void { this.people.push(customer); }
  standUp(): Customer { return this.people.shift()!; }
}
