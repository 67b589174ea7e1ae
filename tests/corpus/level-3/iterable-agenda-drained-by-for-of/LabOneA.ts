import { readFileSync } from 'node:fs';
import { Simulation } from './Simulation';

function* numbersIn(text: string): Generator<number> {
  for (const [token] of text.matchAll(/\S+/g)) yield Number(token);
}

class LabOneA {
  static main(args: string[]): void {
    console.log(new Simulation(numbersIn(readFileSync(args.at(0) ?? 0, 'utf8'))).run());
  }
}

LabOneA.main(process.argv.slice(2));
