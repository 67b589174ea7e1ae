import { readFileSync } from 'node:fs';
import { Tally } from './Tally';
import { Arrival } from './events';
import { Server } from './Server';
import { Simulator } from './Simulator';

class LabOneA {
  static main(args: string[]): void {
    const tally = new Tally();
    const sim = new Simulator(new Server(tally));
    readFileSync(args[0] ?? 0, 'utf8').split(/\s+/).filter(Boolean)
      .forEach((t) => sim.schedule(new Arrival(Number(t))));
    sim.run();
    console.log(tally.format());
  }
}

LabOneA.main(process.argv.slice(2));
