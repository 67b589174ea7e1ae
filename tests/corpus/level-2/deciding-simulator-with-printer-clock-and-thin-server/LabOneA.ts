import { readFileSync } from 'node:fs';
import { Simulator } from './Simulator';

class LabOneA {
  public static main(args: string[]): void {
    const sim = new Simulator();
    for (const token of readFileSync(args[0] ?? 0, 'utf8').match(/\S+/g) ?? []) {
      sim.addArrival(Number(token));
    }
    sim.run();
    sim.print();
  }
}

LabOneA.main(process.argv.slice(2));
