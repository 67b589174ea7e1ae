import { readFileSync } from 'node:fs';
import { Simulation } from './Simulation';

class LabOneA {
  static main(): void {
    console.log(new Simulation(LabOneA.#times()).run().report);
  }

  static *#times(): Generator<number> {
    for (const token of readFileSync(process.argv[2] ?? 0, 'utf8').split(/\s+/)) {
      if (token) yield Number(token);
    }
  }
}

LabOneA.main();
