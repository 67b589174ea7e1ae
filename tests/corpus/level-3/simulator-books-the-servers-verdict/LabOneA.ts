import * as fs from 'node:fs';
import { Event } from './Event';
import { Simulator } from './Simulator';

class LabOneA {
  static main(args: string[]): void {
    if (args.length > 0 && !fs.existsSync(args[0])) {
      console.error('No such file: ' + args[0]);
      process.exitCode = 1;
      return;
    }
    const sim = new Simulator();
    for (const piece of fs.readFileSync(args[0] ?? 0, 'utf8').split(/\s+/)) {
      if (piece === '') continue;
      sim.schedule(new Event(Number(piece)));
    }
    console.log(sim.run().join('\n'));
  }
}

LabOneA.main(process.argv.slice(2));
