import { readFileSync } from 'node:fs';
import { Day } from './Day';

class LabOneA {
  static main(args: string[]): void {
    const day = new Day();
    for (const s of readFileSync(args[0] ?? 0, { encoding: 'utf8' }).split(/\s/)) {
      if (s.length > 0) day.expect(Number(s));
    }
    day.simulate();
    console.log(day.summary());
  }
}

LabOneA.main(process.argv.slice(2));
