import { Happening } from './Happening';

export class Driver {
  public constructor(private readonly source: Iterable<Happening>) {}

  public drive(): void {
    for (const happening of this.source) {
      happening.occur();
    }
  }
}
