import { readFileSync } from 'node:fs';
import { world } from './globals';
import { Event } from './Event';
import { Simulator } from './Simulator';

class LabOneA {
  static main(args: string[]): void {
    for (const t of readFileSync(args[0] ?? 0, 'utf8').match(/\S+/g) ?? []) {
      world.agenda.push(new Event(Number(t), 'arrive'));
    }
    new Simulator().run();
    console.log(`${(world.totalWait / (world.served || 1)).toFixed(3)} ${world.served} ${world.lost}`);
  }
}

LabOneA.main(process.argv.slice(2));
