import { readFileSync } from 'node:fs';
import { Shop } from './Shop';

class LabOneA {
  public static main(args: string[]): void {
    const shop = new Shop();
    for (const token of readFileSync(args[0] ?? 0, 'utf8').match(/\S+/g) ?? []) {
      shop.expectCustomer(Number(token));
    }
    shop.runAll();
    console.log(shop.statement());
  }
}

LabOneA.main(process.argv.slice(2));
