import { readFileSync } from 'node:fs';
import { Simulator } from './Simulator';

class LabOneA {
  static main(args: string[]): void {
    const sim = new Simulator();
    const tokens = readFileSync(args[0] ?? 0, 'utf8').match(/\S+/g) || [];
    for (const t of tokens) sim.addCustomer(Number(t));
    sim.run();
    sim.printStats();
  }
}

LabOneA.main(process.argv.slice(2));
