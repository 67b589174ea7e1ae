import { readFileSync } from 'node:fs';
import Server from './Server';
import { ArriveEvent } from './Events';
import Stats from './Stats';
import EventQueue from './EventQueue';

export default class LabOneA {
  static main(args: string[]): void {
    const queue = new EventQueue();
    const stats = new Stats();
    const tokens = readFileSync(args.length > 0 ? args[0] : 0, 'utf8').split(/\s+/);
    for (let i = 0; i < tokens.length; i++) {
      if (tokens[i] == '') continue;
      queue.offer(new ArriveEvent(Number(tokens[i])));
    }
    queue.runAll(new Server(), stats);
    console.log(`${stats}`);
  }
}

LabOneA.main(process.argv.slice(2));
