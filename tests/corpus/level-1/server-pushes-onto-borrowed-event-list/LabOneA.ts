import { readFileSync } from 'node:fs';
import { Simulator } from './Simulator';

class LabOneA {
  public static main(args: string[]): void {
    const simulator = new Simulator();
    const tokens = readFileSync(args[0] ?? 0, 'utf8').match(/\S+/g) ?? [];
    for (const token of tokens) {
      simulator.addArrival(Number(token));
    }
    console.log(simulator.run());
  }
}

LabOneA.main(process.argv.slice(2));
