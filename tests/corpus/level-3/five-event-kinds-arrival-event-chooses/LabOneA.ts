import { readFileSync } from 'fs';
import { Simulator } from './Simulator';

class LabOneA {
  static main(args: string[]): void {
    const times = (readFileSync(args[0] ?? 0, 'utf8').match(/\S+/g) ?? []).map(Number);
    console.log(Simulator.simulate(times).toString());
  }
}

LabOneA.main(process.argv.slice(2));
