import { readFileSync } from 'node:fs';
import { ArrivalEvent } from './ArrivalEvent';
import { Simulator } from './Simulator';

class LabOneA {
  public static main(args: string[]): void {
    const sim = new Simulator();
    for (const token of readFileSync(args[0] ?? 0, 'utf8').match(/\S+/g) ?? []) {
      sim.schedule(new ArrivalEvent(Number(token)));
    }
    sim.run();
    console.log(`${sim}`);
  }
}

LabOneA.main(process.argv.slice(2));
