import { readFileSync } from 'node:fs';
import { Checkout } from './Checkout';
import { Machine } from './Machine';

class LabOneA {
  public static main(args: string[]): void {
    const checkout = new Checkout();
    const machine = new Machine(checkout);
    for (const word of readFileSync(args[0] ?? 0, 'latin1').trim().split(/\s+/)) {
      machine.addArrival(Number(word));
    }
    machine.run();
    console.log(checkout.receipt());
  }
}

LabOneA.main(process.argv.slice(2));
