import { readFileSync } from 'node:fs';
import { Event } from './Event';
import { Scheduler } from './Scheduler';
import { Stats } from './Stats';
import { Teller } from './Teller';

class LabOneA {
  public static main(args: string[]): void {
    const stats = new Stats();
    const scheduler = new Scheduler();
    const teller = new Teller(scheduler, stats);
    const times = readFileSync(args[0] ?? 0, 'utf8').trim().split(/\s+/).map(Number);
    for (const time of times) {
      scheduler.add(new Event(time, teller.arrive.bind(teller)));
    }
    scheduler.run();
    console.log(stats.line);
  }
}

LabOneA.main(process.argv.slice(2));
