import { readFileSync } from 'node:fs';
import { Shop } from './Shop';
import { Simulator } from './Simulator';

class LabOneA {
  static main(args: string[]): void {
    const shop = new Shop();
    for (const line of readFileSync(args[0] ?? 0, 'utf8').split('\n')) {
      for (const word of line.match(/\S+/g) ?? []) shop.expect(Number(word));
    }
    new Simulator(shop).run();
    console.log(shop.summary());
  }
}

LabOneA.main(process.argv.slice(2));
