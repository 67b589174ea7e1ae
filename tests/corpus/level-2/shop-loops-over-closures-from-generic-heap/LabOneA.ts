import { readFileSync } from 'node:fs';
import { Shop } from './Shop';

class LabOneA {
  static main([file]: string[]): void {
    const shop = new Shop();
    for (const word of readFileSync(file ?? 0, 'utf8').match(/\S+/g) ?? []) shop.book(+word);
    console.log(shop.open());
  }
}

LabOneA.main(process.argv.slice(2));
