import { Visitor } from './Visitor';

export class Seat {
  public occupant?: Visitor;

  public holds(visitor: Visitor): boolean {
    return this.occupant === visitor;
  }

  public vacate(): Visitor | undefined {
    try {
      return this.occupant;
    } finally {
      this.occupant = undefined;
    }
  }
}
