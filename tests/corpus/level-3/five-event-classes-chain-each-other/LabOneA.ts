import { readFileSync } from 'node:fs';
import { Customer } from './Customer';
import { ArriveEvent } from './Events';
import { Simulator } from './Simulator';

class LabOneA {
  static main(args: string[]): void {
    const arrivals = (readFileSync(args[0] ?? 0, 'utf8').match(/\S+/g) ?? [])
      .map(Number)
      .sort((a, b) => a - b)
      .map((time, i) => new ArriveEvent(time, new Customer(i + 1, time)));
    console.log(new Simulator(arrivals).simulate().toString());
  }
}

LabOneA.main(process.argv.slice(2));
