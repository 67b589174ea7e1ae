import { readFileSync } from 'node:fs';
import { Arrival } from './Events';
import { Simulator } from './Simulator';

class LabOneA {
  static main() {
    const sim = new Simulator();
    const words = readFileSync(process.argv[2] ?? 0, 'utf8').match(/\S+/g) ?? [];
    for (const w of words) sim.schedule(new Arrival(parseFloat(w)));
    console.log(sim.run());
  }
}

LabOneA.main();
