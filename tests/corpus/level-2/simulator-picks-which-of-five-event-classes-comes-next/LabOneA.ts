import { readFileSync } from 'fs';
import { Simulator } from './Simulator';

class LabOneA {
  static main(args: string[]) {
    const sim = new Simulator();
    for (const m of readFileSync(args[0] ?? 0, 'utf8').matchAll(/\S+/g)) sim.addArrival(+m[0]);
    console.log(`${sim.run()}`);
  }
}

LabOneA.main(process.argv.slice(2));
