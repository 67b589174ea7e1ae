import { readFileSync } from 'node:fs';
import { Simulator } from './Simulator';

class LabOneA {
  static main(args: string[]): void {
    const sim = new Simulator();
    (readFileSync(args[0] ?? 0, 'utf8').match(/\S+/g) ?? []).forEach((t) => sim.scheduleArrival(Number(t)));
    sim.run();
    console.log(sim.summary());
  }
}

LabOneA.main(process.argv.slice(2));
