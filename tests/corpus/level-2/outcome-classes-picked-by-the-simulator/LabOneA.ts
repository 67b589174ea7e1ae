import { readFileSync } from 'node:fs';
import { Ledger } from './Ledger';
import { Simulator } from './Simulator';

class LabOneA {
  public static main(args: string[]): void {
    const words = readFileSync(args[0] ?? 0, 'utf8').split(/\s+/).filter((w) => w !== '');
    const ledger = new Ledger();
    new Simulator(words.map(Number)).run(ledger);
    console.log(`${ledger}`);
  }
}

LabOneA.main(process.argv.slice(2));
