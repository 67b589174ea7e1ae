import { FutureEvents } from './FutureEvents';
import { Describer } from './Describer';
import { Shop } from './Shop';

export class Simulator {
  private readonly describer = new Describer();

  constructor(private readonly future: FutureEvents, private readonly shop: Shop) {}

  public run(): void {
    for (const event of this.future) {
      console.log(event.accept(this.describer));
      this.future.addAll(event.accept(this.shop));
    }
  }
}
