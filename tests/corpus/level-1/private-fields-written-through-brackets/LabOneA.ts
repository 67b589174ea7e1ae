import { readFileSync } from 'node:fs';
import { ArriveEvent } from './ArriveEvent';
import { Simulator } from './Simulator';

class LabOneA {
  public static main(args: string[]): void {
    const sim = new Simulator();
    for (const token of readFileSync(args[0] ?? 0, 'utf8').match(/\S+/g) ?? []) {
      sim.schedule(new ArriveEvent(Number(token)));
    }
    console.log(sim.run());
  }
}

LabOneA.main(process.argv.slice(2));
