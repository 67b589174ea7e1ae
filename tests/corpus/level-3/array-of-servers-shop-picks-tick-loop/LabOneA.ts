import { readFileSync } from 'node:fs';
import { Shop } from './Shop';
import { Simulator } from './Simulator';

class LabOneA {
  static main(args: string[]): void {
    const shop = new Shop();
    const sim = new Simulator(shop);
    const re = /\S+/g;
    const text = readFileSync(args[0] ?? 0, 'utf8');
    let m: RegExpExecArray | null;
    while ((m = re.exec(text)) !== null) sim.arrivalAt(Number(m[0]));
    sim.run();
    console.log(shop.statistics());
  }
}

LabOneA.main(process.argv.slice(2));
