import { readFileSync } from 'node:fs';
import { Event } from './Event';
import { Simulator } from './Simulator';

class LabOneA {
  public static main(args: string[]): void {
    const sim = new Simulator();
    for (const token of readFileSync(args[0] ?? 0, 'utf8').match(/\S+/g) ?? []) {
      sim.schedule(new Event(Number(token), 'ARRIVE'));
    }
    sim.run();
    const [average, served, lost] = sim.getResult();
    console.log(average.toFixed(3), served, lost);
  }
}

LabOneA.main(process.argv.slice(2));
