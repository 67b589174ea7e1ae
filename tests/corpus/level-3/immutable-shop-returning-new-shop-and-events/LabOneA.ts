import { readFileSync } from 'node:fs';
import { Event } from './Event';
import { Agenda } from './Agenda';
import { Simulator } from './Simulator';

const toArrival = (word: string): Event => ({ tag: 'arrival', time: Number(word) });

class LabOneA {
  static main(args: readonly string[]): void {
    const words = readFileSync(args[0] ?? 0, 'utf8').match(/\S+/g) ?? [];
    console.log(new Simulator(new Agenda(words.map(toArrival))).run().show());
  }
}

LabOneA.main(process.argv.slice(2));
