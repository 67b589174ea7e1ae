import { readFileSync } from 'node:fs';
import { Guest } from './Station';
import { Exit } from './Exit';
import { Chair } from './Chair';
import { Counter } from './Counter';
import { Timer } from './Timer';

class LabOneA {
  static main(args: string[]): void {
    const timer = new Timer();
    const exit = new Exit();
    const counter = new Counter(new Chair(exit), timer);

    for (const word of readFileSync(args[0] ?? 0, 'utf8').match(/\S+/g) ?? []) {
      timer.setAlarm(Number(word), (now) => counter.receive(new Guest(now)));
    }
    timer.run();
    console.log(`${counter.meanWait.toFixed(3)} ${counter.count} ${exit.count}`);
  }
}

LabOneA.main(process.argv.slice(2));
