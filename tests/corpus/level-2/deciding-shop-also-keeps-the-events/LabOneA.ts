import { readFileSync } from 'node:fs';
import { Event } from './Event';
import { Shop } from './Shop';
import { Simulator } from './Simulator';

class LabOneA {
  public static main(args: string[]): void {
    const shop = new Shop();
    for (const token of readFileSync(args[0] ?? 0, 'utf8').match(/\S+/g) ?? []) {
      shop.book(Event.arrivalAt(parseFloat(token)));
    }
    new Simulator(shop).run();
    console.log(shop.getStats());
  }
}

LabOneA.main(process.argv.slice(2));
