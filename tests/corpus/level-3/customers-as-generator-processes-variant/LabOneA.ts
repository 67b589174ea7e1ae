import { readFileSync } from 'node:fs';
import { Day } from './Day';

class LabOneA {
  static main(args: string[]): void {
    const day = new Day();
    for (const [word] of readFileSync(args[0] ?? 0, 'utf8').matchAll(/\S+/g)) {
      day.expect(Number(word));
    }
    console.log(day.simulate());
  }
}

LabOneA.main(process.argv.slice(2));
