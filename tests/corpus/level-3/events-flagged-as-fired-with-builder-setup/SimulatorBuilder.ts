import { Simulator } from './Simulator';

export class SimulatorBuilder {
  private readonly arrivals: number[] = [];

  constructor(private readonly serviceTime: number = 1.0) {}

  arrivalsFrom(text: string): this {
    for (const token of text.match(/\S+/g) ?? []) {
      const time = Number(token);
      if (!(time >= 0)) throw new Error(`"${token}" is not an arrival time`);
      this.arrivals.push(time);
    }
    return this;
  }

  build(): Simulator { return new Simulator(this.serviceTime, this.arrivals); }
}
