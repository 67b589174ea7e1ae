import { Occurrence } from './Occurrence';
import { Pharmacy } from './Pharmacy';

export class Completion implements Occurrence {
  public constructor(public readonly time: number, private readonly shop: Pharmacy) {}

  public resolve(): Promise<Occurrence[]> {
    return this.shop.handOver(this.time)
      .then((ends) => ends.map((end) => new Completion(end, this.shop)));
  }
}
