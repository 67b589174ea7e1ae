import { Checkout } from './Checkout';
import { Heap } from './Heap';

const ARRIVE = 0;
const DONE = 1;

export class Machine {
  readonly #heap = new Heap();

  public constructor(private readonly checkout: Checkout) {}

  public addArrival(time: number): void {
    this.#heap.insert(time, ARRIVE);
  }

  public run(): void {
    const endAt = (time: number): void => this.#heap.insert(time, DONE);
    while (!this.#heap.empty) {
      const [time, kind] = this.#heap.extract();
      kind === ARRIVE ? this.checkout.join(time, endAt) : this.checkout.pay(time, endAt);
    }
  }
}
