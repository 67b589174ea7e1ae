import { readFileSync } from 'node:fs';
import { Event } from './Event';
import { Simulator } from './Simulator';

class LabOneA {
  public static main(args: string[]): void {
    const sim = new Simulator();
    for (const token of readFileSync(args[0] ?? 0, 'utf8').split(/\s+/)) {
      if (token) sim.schedule(new Event(Number(token), Event.ARRIVE));
    }
    console.log(sim.run());
  }
}

LabOneA.main(process.argv.slice(2));
