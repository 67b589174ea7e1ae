import * as fs from 'fs';
import { Scheduler } from './Scheduler';
import { Shop } from './Shop';

function readNumbers(path?: string): number[] {
  const raw = path ? fs.readFileSync(path, 'utf8') : fs.readFileSync(0, 'utf8');
  return raw.split(/\s+/).filter((s) => s.length > 0).map((s) => parseFloat(s));
}

class LabOneA {
  static main(args: string[]): void {
    const scheduler = new Scheduler();
    const shop = new Shop(scheduler);
    for (const t of readNumbers(args[0])) scheduler.addArrival(t);
    scheduler.run(shop);
    console.log(shop.report());
  }
}

LabOneA.main(process.argv.slice(2));
