import { readFileSync } from 'node:fs';
import { Bakery } from './Bakery';
import { Driver } from './Driver';

class LabOneA {
  public static main(args: string[]): void {
    const bakery = new Bakery();
    const source = args.length > 0 ? args[0] : 0;
    for (const time of readFileSync(source, 'utf8').trim().split(/\s+/)) {
      bakery.announce(Number(time));
    }
    new Driver(bakery).drive();
    console.log(bakery.result());
  }
}

LabOneA.main(process.argv.slice(2));
