import { readFileSync } from 'node:fs';
import { CUSTOMER_ARRIVE, Event } from './Event';
import { Simulator } from './Simulator';

class LabOneA {
  public static main(args: string[]): void {
    const sim = new Simulator();
    for (const token of readFileSync(args[0] ?? 0, 'utf8').match(/\S+/g) ?? []) {
      if (!sim.scheduleEvent(new Event(Number(token), CUSTOMER_ARRIVE))) {
        console.error('Too many arrivals');
        process.exit(1);
      }
    }
    sim.run();
    sim.printResult();
  }
}

LabOneA.main(process.argv.slice(2));
