import fs from 'node:fs';
import { ArriveEvent } from './Event';
import { Simulator } from './Simulator';

class LabOneA {
  public static main(args: string[]): void {
    const sim = new Simulator();
    for (const word of fs.readFileSync(args[0] ?? 0, 'utf8').match(/\S+/g) ?? []) {
      sim.schedule(new ArriveEvent(Number(word)));
    }
    sim.run();
    console.log(sim.toString());
  }
}

LabOneA.main(process.argv.slice(2));
