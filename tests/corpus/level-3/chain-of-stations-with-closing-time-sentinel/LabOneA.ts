import { readFileSync } from 'fs';
import { Arrival } from './Event';
import { Simulator } from './Simulator';

class LabOneA {
  static main(args: string[]): void {
    const sim = new Simulator();
    for (const token of readFileSync(args[0] ?? 0, 'utf8').match(/\S+/g) ?? []) {
      if (!Number.isFinite(+token)) throw new Error('bad time ' + token);
      sim.schedule(new Arrival(+token));
    }
    sim.run();
    console.log(sim.result());
  }
}

LabOneA.main(process.argv.slice(2));
