import { readFileSync } from 'node:fs';
import { Agenda } from './Agenda';
import { Event } from './Event';
import { Simulator } from './Simulator';

class LabOneA {
  static main(args: readonly string[]): void {
    const tokens = readFileSync(args[0] ?? 0, 'utf8').match(/\S+/g) ?? [];
    const agenda = new Agenda().plus(tokens.map((t) => Event.arrival(Number(t))));
    console.log(`${new Simulator(agenda).run().score}`);
  }
}

LabOneA.main(process.argv.slice(2));
