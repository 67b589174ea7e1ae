import { readFileSync } from 'node:fs';
import { EventType, Event } from './Event';
import { Simulator } from './Simulator';

class LabOneA {
  static main(args: string[]): void {
    const sim = new Simulator();
    for (const s of readFileSync(args[0] ?? 0, 'utf8').split(/\s+/)) {
      if (s === '') continue;
      sim.schedule(new Event(Number(s), EventType.ARRIVE));
    }
    sim.run();
    const [avg, served, lost] = sim.getResult();
    console.log(`${avg.toFixed(3)} ${served} ${lost}`);
  }
}

LabOneA.main(process.argv.slice(2));
