import { readFileSync } from 'node:fs';
import { Simulator } from './Simulator';

class LabOneA {
  static main(): void {
    const raw = readFileSync(process.argv[2] ?? 0, 'utf8');
    console.log(new Simulator(Array.from(raw.match(/\S+/g) ?? [], Number)).run());
  }
}

LabOneA.main();
