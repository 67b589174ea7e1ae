import { readFileSync } from 'node:fs';
import { Stats } from './Stats';
import { Simulator } from './Simulator';

class LabOneA {
  public static main(args: string[]): void {
    const tokens = readFileSync(args[0] ?? 0, 'utf8').match(/\S+/g) ?? [];
    new Simulator(tokens.map(Number)).run();
    Stats.print();
  }
}

LabOneA.main(process.argv.slice(2));
