import { createReadStream } from 'node:fs';
import { VirtualClock } from './VirtualClock';
import { Cashier } from './Cashier';
import { Shopper } from './Shopper';
import { summarise } from './summary';

class LabOneA {
  static async main(): Promise<void> {
    let input = '';
    for await (const chunk of process.argv[2] ? createReadStream(process.argv[2]) : process.stdin) {
      input += chunk;
    }
    const clock = new VirtualClock();
    const cashier = new Cashier(1);
    const trips = (input.match(/\S+/g) ?? []).map((w) => new Shopper(Number(w)).shop(clock, cashier));
    await clock.start();
    console.log(summarise(await Promise.all(trips)));
  }
}

LabOneA.main().catch((e) => console.error(e));
