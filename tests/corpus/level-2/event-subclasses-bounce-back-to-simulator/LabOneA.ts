import { readFileSync } from 'node:fs';
import { ArrivalEvent } from './ArrivalEvent';
import { Simulator } from './Simulator';

class LabOneA {
  static main(args: string[]): void {
    const sim = new Simulator();
    (readFileSync(args[0] ?? 0, 'utf8').match(/\S+/g) ?? [])
      .map((token) => new ArrivalEvent(Number(token)))
      .forEach((event) => sim.schedule(event));
    sim.run();
    console.log(sim.report());
  }
}

LabOneA.main(process.argv.slice(2));
