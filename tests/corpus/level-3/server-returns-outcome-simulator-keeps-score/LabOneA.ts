import { readFileSync } from 'node:fs';
import { Simulator } from './Simulator';

class LabOneA {
  public static main(args: string[]): void {
    const simulator = new Simulator();
    for (const token of readFileSync(args[0] ?? 0, 'utf8').match(/\S+/g) ?? []) {
      simulator.addArrival(Number(token));
    }
    simulator.run();
    console.log(simulator.getOutput());
  }
}

LabOneA.main(process.argv.slice(2));
