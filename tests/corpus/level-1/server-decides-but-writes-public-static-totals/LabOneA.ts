import { readFileSync } from 'fs';
import { Stats } from './Stats';
import { Kind, Event } from './Event';
import { Simulator } from './Simulator';

class LabOneA {
  static main(): void {
    const sim = new Simulator();
    for (const m of readFileSync(process.argv[2] ?? 0, 'utf-8').matchAll(/\S+/g)) {
      sim.add(new Event(Number(m[0]), Kind.ARRIVE));
    }
    sim.run();
    console.log(Stats.summary());
  }
}

LabOneA.main();
