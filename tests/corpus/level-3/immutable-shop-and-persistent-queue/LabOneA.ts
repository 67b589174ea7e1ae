import { readFileSync } from 'node:fs';
import { Simulator } from './Simulator';

const parse = (text: string): number[] => text.split(/\s+/).filter((s) => s !== '').map(Number);

class LabOneA {
  static main(args: readonly string[]): void {
    console.log(`${new Simulator(parse(readFileSync(args[0] ?? 0, 'utf8'))).run()}`);
  }
}

LabOneA.main(process.argv.slice(2));
