import { readFileSync } from 'node:fs';
import { Simulator } from './Simulator';

class LabOneA {
  static main(args: string[]): void {
    const sim = new Simulator((readFileSync(args[0] ?? 0, 'utf8').match(/\S+/g) ?? []).map(Number));
    sim.run();
    for (const line of sim.output()) console.log(line);
  }
}

LabOneA.main(process.argv.slice(2));
