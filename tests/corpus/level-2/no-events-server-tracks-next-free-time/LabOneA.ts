import { readFileSync } from 'node:fs';
import { Simulator } from './Simulator';

class LabOneA {
  static main(args: string[]): void {
    const text = readFileSync(args[0] ?? 0, 'utf8');
    const arrivals = (text.match(/\S+/g) ?? []).map(Number);
    if (arrivals.some(Number.isNaN)) {
      console.error('input must be numbers');
      process.exit(1);
    }
    console.log(new Simulator(arrivals).run().format());
  }
}

LabOneA.main(process.argv.slice(2));
