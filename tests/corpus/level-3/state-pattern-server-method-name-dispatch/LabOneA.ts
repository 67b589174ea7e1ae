import { readFileSync } from 'node:fs';
import { Event } from './Event';
import { Simulator } from './Simulator';

class LabOneA {
  static main(args: string[]): void {
    const sim = new Simulator();
    readFileSync(args[0] ?? 0, 'utf8').match(/\S+/g)?.forEach((t) => sim.add(new Event('arrive', +t)));
    console.log(sim.run().report());
  }
}

LabOneA.main(process.argv.slice(2));
