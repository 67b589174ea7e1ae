import { readFileSync } from 'node:fs';
import { Desk } from './Desk';
import { Simulator } from './Simulator';

class LabOneA {
  static main(args: string[]): void {
    const source = args.length === 0 ? 0 : args[0];
    const times = readFileSync(source, 'utf8').split(/\s+/).filter((w) => w).map(Number);
    const desk = new Desk();
    new Simulator(times, desk).run();
    console.log(desk.describe());
  }
}

LabOneA.main(process.argv.slice(2));
