import * as fs from 'node:fs';
import { Clock } from './Clock';
import { Shop } from './Shop';

class LabOneA {
  public static main(args: string[]): void {
    const clock = new Clock();
    const shop = new Shop(clock);
    const text = fs.readFileSync(args[0] ?? 0, 'utf8');
    text.trim().split(/\s+/).map(Number).forEach((t) => clock.at(t, () => shop.arrive(t)));
    clock.start();
    console.log(`${shop}`);
  }
}

LabOneA.main(process.argv.slice(2));
