import { createReadStream } from 'node:fs';
import * as readline from 'node:readline';
import { TimedBus } from './TimedBus';
import { Counter } from './Counter';
import { Accountant } from './Accountant';

class LabOneA {
  static main(args: string[]): void {
    const bus = new TimedBus();
    new Counter(bus);
    const accountant = new Accountant(bus);

    const rl = readline.createInterface({ input: args[0] ? createReadStream(args[0]) : process.stdin });
    rl.on('line', (line) => {
      for (const word of line.split(/\s+/)) {
        if (word !== '') bus.emitAt(Number(word), 'arrive');
      }
    });
    rl.on('close', () => {
      bus.flush();
      console.log(accountant.summary);
    });
  }
}

LabOneA.main(process.argv.slice(2));
