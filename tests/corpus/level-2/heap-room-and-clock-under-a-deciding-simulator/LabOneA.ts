import { readFileSync } from 'node:fs';
import { Simulator } from './Simulator';

export class LabOneA {
  static main(args: string[]): void {
    const sim = new Simulator();
    for (const t of LabOneA.read(args[0])) sim.scheduleArrival(t);
    console.log(sim.run());
  }

  private static read(path?: string): number[] {
    return Array.from(readFileSync(path ?? 0, 'utf8').match(/\S+/g) ?? [], Number);
  }
}

LabOneA.main(process.argv.slice(2));
