import { readFileSync } from 'node:fs';
import { Simulator } from './Simulator';

class LabOneA {
  public static main(args: string[]): void {
    const sim = new Simulator();
    for (const m of readFileSync(args[0] ?? 0, 'utf8').matchAll(/\S+/g)) {
      sim.expect(Number(m[0]));
    }
    sim.run();
    console.log(sim.result());
  }
}

LabOneA.main(process.argv.slice(2));
