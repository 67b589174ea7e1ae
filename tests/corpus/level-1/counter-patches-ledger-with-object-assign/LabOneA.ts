import { readFileSync } from 'node:fs';
import { Counter } from './Counter';
import { Engine } from './Engine';
import { Ledger } from './Ledger';

class LabOneA {
  public static main(args: string[]): void {
    const ledger = new Ledger();
    const engine = new Engine(new Counter(ledger));
    for (const [token] of readFileSync(args[0] ?? 0, 'utf8').matchAll(/\S+/g)) {
      engine.post({ kind: 'arrive', time: +token });
    }
    engine.run();
    console.log(ledger.format());
  }
}

LabOneA.main(process.argv.slice(2));
