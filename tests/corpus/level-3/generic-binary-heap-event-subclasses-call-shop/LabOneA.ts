import { readFileSync } from 'node:fs';
import { ArrivalEvent } from './events/ArrivalEvent';
import { Shop } from './Shop';
import { Simulator } from './Simulator';

class LabOneA {
  static main(args: string[]): void {
    const tokens = readFileSync(args[0] ?? 0, 'utf8').match(/\S+/g) ?? [];
    const sim = new Simulator();
    const shop = new Shop();
    sim.schedule(...tokens.map((t) => new ArrivalEvent(Number(t))));
    sim.run(shop);
    console.log(shop.toString());
  }
}

LabOneA.main(process.argv.slice(2));
