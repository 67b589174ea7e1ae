import { readFileSync } from 'node:fs';
import { SimulatorBuilder } from './SimulatorBuilder';

class LabOneA {
  static main(args: string[]): void {
    try {
      const sim = new SimulatorBuilder().arrivalsFrom(readFileSync(args[0] ?? 0, 'utf8')).build();
      console.log(sim.run());
    } catch (e) {
      console.error((e as Error).message);
      process.exit(1);
    }
  }
}

LabOneA.main(process.argv.slice(2));
