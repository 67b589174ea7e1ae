import { readFileSync } from 'node:fs';
import { Simulator } from './Simulator';

class LabOneA {
  static main([file]: string[]): void {
    const times = Array.from(readFileSync(file ?? 0, 'utf8').matchAll(/\S+/g), (m) => Number(m[0]));
    console.log(String(new Simulator().simulate(times)));
  }
}

LabOneA.main(process.argv.slice(2));
