import { readFileSync } from 'fs';
import { Simulator } from './Simulator';

class LabOneA {
  public static main(args: string[]): void {
    const times = readFileSync(args[0] || 0, 'utf8').split(/\s+/).filter(Boolean).map(Number);
    console.log(new Simulator(times).run().toString());
  }
}

LabOneA.main(process.argv.slice(2));
