import { readFileSync } from 'node:fs';
import { Environment } from './Environment';
import { Till } from './Till';
import { Customer } from './Customer';
import { Log } from './Log';

class LabOneA {
  static main(args: string[]): void {
    const env = new Environment();
    const till = new Till();
    const log = new Log();
    for (const t of readFileSync(args[0] ?? 0, 'utf8').match(/\S+/g) ?? []) {
      new Customer(env, till, log).comeAt(Number(t));
    }
    env.run();
    console.log(log.toString());
  }
}

LabOneA.main(process.argv.slice(2));
