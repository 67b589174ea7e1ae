import { readFileSync } from 'node:fs';
import { Simulator } from './Simulator';

class LabOneA {
  static main([file]: string[]): void {
    const sim = new Simulator();
    readFileSync(file ?? 0, 'utf8').split(/\s+/).filter(Boolean).forEach((t) => sim.add(+t, 'arrive'));
    console.log(sim.run());
  }
}

LabOneA.main(process.argv.slice(2));
