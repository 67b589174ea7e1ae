import { readFileSync } from 'node:fs';
import { Simulator } from './Simulator';

class LabOneA {
  static main(args: string[]): void {
    const sim = new Simulator(1, 1);
    const input = readFileSync(args[0] ?? 0, 'utf8');
    input.split(/\s+/).filter((s) => s.length > 0).forEach((s) => sim.addArrival(Number(s)));
    sim.run();
    console.log(sim.summary);
  }
}

LabOneA.main(process.argv.slice(2));
