import { readFileSync } from 'node:fs';
import { ShopBuilder } from './ShopBuilder';
import { Timeline } from './Timeline';

class LabOneA {
  static main(args: string[]): void {
    const shop = new ShopBuilder().withServers(1).withSeats(1).build();
    const timeline = new Timeline();
    try {
      for (const token of readFileSync(args[0] ?? 0, 'utf8').match(/\S+/g) ?? []) {
        if (!(Number(token) >= 0)) throw new Error(`Bad time: ${token}`);
        timeline.add(shop.arrivalAt(Number(token)));
      }
    } catch (error) {
      console.error((error as Error).message);
      process.exit(1);
    }
    timeline.runToEnd();
    console.log(shop.toString());
  }
}

LabOneA.main(process.argv.slice(2));
