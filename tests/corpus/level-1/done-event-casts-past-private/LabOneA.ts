import { readFileSync } from 'node:fs';
import { Counter } from './Counter';
import { ArriveEvent } from './ArriveEvent';
import { Simulator } from './Simulator';

class LabOneA {
  public static main(args: string[]): void {
    const sim = new Simulator();
    const counter = new Counter();
    for (const m of readFileSync(args[0] ?? 0, 'utf8').matchAll(/\S+/g)) {
      sim.schedule(new ArriveEvent(Number(m[0]), counter));
    }
    sim.run();
    console.log(counter.summary());
  }
}

LabOneA.main(process.argv.slice(2));
