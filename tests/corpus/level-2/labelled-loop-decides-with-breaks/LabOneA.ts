import { readFileSync } from 'node:fs';
import { Simulation } from './Simulation';
import { Stall } from './Stall';

class LabOneA {
  public static main(args: string[]): void {
    const stall = new Stall();
    const simulation = new Simulation(stall);
    for (const word of readFileSync(args[0] ?? 0, 'utf8').trim().split(/\s+/)) {
      simulation.expect(Number(word), 'arrival');
    }
    simulation.run();
    console.log(stall.figures());
  }
}

LabOneA.main(process.argv.slice(2));
