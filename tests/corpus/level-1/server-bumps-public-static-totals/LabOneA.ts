import { readFileSync } from 'fs';
import { Simulator } from './Simulator';
import { Totals } from './Totals';

class LabOneA {
  static main(args: string[]): void {
    const times = readFileSync(args[0] || 0, 'utf-8').trim().split(/\s+/).map(Number);
    new Simulator(times).run();
    Totals.print();
  }
}

LabOneA.main(process.argv.slice(2));
