import * as fs from 'node:fs';
import { ArrivalEvent } from './ArrivalEvent';
import { Simulator } from './Simulator';

export class LabOneA {
  static main(): void {
    const sim = new Simulator();
    fs.readFileSync(process.argv[2] ?? 0, 'utf8')
      .split(/\s+/)
      .filter((s) => s)
      .forEach((s) => sim.schedule(new ArrivalEvent(+s)));
    sim.run();
    console.log(sim.result());
  }
}

LabOneA.main();
