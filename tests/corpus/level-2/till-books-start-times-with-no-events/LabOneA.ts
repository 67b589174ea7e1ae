import { readFileSync } from 'node:fs';
import { EventSimulator } from './EventSimulator';

class LabOneA {
  static main(args: string[]): void {
    const sim = new EventSimulator();
    for (const t of readFileSync(args[0] ?? 0, 'utf8').match(/\S+/g) ?? []) {
      sim.schedule(Number(t));
    }
    sim.run();
    console.log(sim.result());
  }
}

LabOneA.main(process.argv.slice(2));
