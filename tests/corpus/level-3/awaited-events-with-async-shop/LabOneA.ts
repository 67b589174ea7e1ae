import { readFileSync } from 'node:fs';
import { Arrival } from './Arrival';
import { Pharmacy } from './Pharmacy';
import { Reactor } from './Reactor';

class LabOneA {
  public static async main(args: string[]): Promise<void> {
    const pharmacy = new Pharmacy();
    const reactor = new Reactor();
    const words = readFileSync(args[0] ?? 0, 'utf8').trim().split(/\s+/);
    reactor.submit(words.map((word) => new Arrival(Number(word), pharmacy)));
    await reactor.spin();
    console.log(await pharmacy.audit());
  }
}

LabOneA.main(process.argv.slice(2)).catch(console.error);
