import { readFileSync } from 'node:fs';
import { Customer } from './Customer';
import { Environment } from './Environment';
import { Monitor } from './Monitor';
import { Resource } from './Resource';

class LabOneA {
  static main(args: string[]): void {
    const env = new Environment();
    const server = new Resource(env, 1, 1);
    const monitor = new Monitor();
    for (const token of readFileSync(args[0] ?? 0, 'utf8').match(/\S+/g) ?? []) {
      new Customer(env, server, monitor).arriveAt(Number(token));
    }
    env.run();
    monitor.print();
  }
}

LabOneA.main(process.argv.slice(2));
