import { readFileSync } from 'node:fs';
import { Arrivals } from './Arrivals';
import { Shop } from './Shop';

class LabOneA {
  static main(args: string[]): void {
    const arrivals = new Arrivals();
    for (const token of readFileSync(args[0] ?? 0, 'utf8').match(/\S+/g) ?? []) {
      arrivals.add(Number(token));
    }
    console.log(String(new Shop(1.0).solve(arrivals)));
  }
}

LabOneA.main(process.argv.slice(2));
