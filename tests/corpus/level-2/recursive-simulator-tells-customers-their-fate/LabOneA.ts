import { readFileSync } from 'node:fs';
import { Simulator } from './Simulator';

class LabOneA {
  static main(args: string[]): void {
    const tokens = readFileSync(args[0] ?? 0, 'utf8').match(/\S+/g) ?? [];
    new Simulator(tokens.map(Number)).simulate().print();
  }
}

LabOneA.main(process.argv.slice(2));
