import { readFileSync } from 'fs';
import { Arrival } from './Event';
import { Shop } from './Shop';
import { Simulator } from './Simulator';

class LabOneA {
  static main(args: string[]): void {
    const sim = new Simulator();
    const shop = new Shop(sim);
    for (const w of readFileSync(args[0] ?? 0, 'utf8').match(/\S+/g) ?? []) sim.schedule(new Arrival(Number(w)));
    sim.run(shop);
    shop.printResult();
  }
}

LabOneA.main(process.argv.slice(2));
