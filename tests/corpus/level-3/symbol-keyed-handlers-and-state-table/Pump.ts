import { Garage } from './Garage';
import { Signal } from './Signals';

const QUEUE = Symbol('queue');

export class Pump {
  private readonly [QUEUE]: Signal[] = [];

  public constructor(private readonly garage: Garage) {}

  public send(...signals: Signal[]): void {
    this[QUEUE].push(...signals);
    this[QUEUE].sort((a, b) => a.time - b.time);
  }

  public flush(): void {
    while (this[QUEUE].length) {
      const { type, time } = this[QUEUE].shift()!;
      this.send(...this.garage[type](time));
    }
  }
}
