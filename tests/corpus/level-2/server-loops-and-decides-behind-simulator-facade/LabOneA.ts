import { readFileSync } from 'fs';
import { Simulator } from './Simulator';

class LabOneA {
  static main(args: string[]): void {
    const sim = new Simulator();
    const parts = readFileSync(args.length ? args[0] : 0, 'utf8').trim().split(/\s+/);
    for (let i = 0; i < parts.length; i++) sim.arrival(parseFloat(parts[i]));
    sim.run();
    console.log(sim.output());
  }
}

LabOneA.main(process.argv.slice(2));
