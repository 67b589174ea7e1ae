import { Completion } from './Completion';
import { Occurrence } from './Occurrence';
import { Pharmacy } from './Pharmacy';

export class Arrival implements Occurrence {
  public constructor(public readonly time: number, private readonly shop: Pharmacy) {}

  public async resolve(): Promise<Occurrence[]> {
    const ends = await this.shop.take(this.time);
    return ends.map((end) => new Completion(end, this.shop));
  }
}
