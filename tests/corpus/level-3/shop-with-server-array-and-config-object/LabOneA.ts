import { readFileSync } from 'node:fs';
import { DEFAULTS } from './config';
import { Shop } from './model/Shop';
import { ShopEvent } from './engine/ShopEvent';
import { Engine } from './engine/Engine';

export class LabOneA {
  static main(args: string[]): void {
    const text = readFileSync(args[0] ?? 0, { encoding: 'utf8' });
    const arrivals = (text.match(/\S+/g) ?? []).map((w) => ShopEvent.arrival(Number(w)));
    const shop = new Shop(DEFAULTS);
    new Engine<ShopEvent>().add(...arrivals).run(shop);
    console.log(shop.summarise());
  }
}

LabOneA.main(process.argv.slice(2));
