import { readFileSync } from 'node:fs';
import { Calendar } from './Calendar';
import { Server } from './Server';

class LabOneA {
  static main(args: string[]): void {
    const calendar = new Calendar();
    const server = new Server(calendar);
    const text = readFileSync(args[0] ?? 0, { encoding: 'utf8' });
    for (const word of text.match(/\S+/g) ?? []) {
      calendar.put(Number.parseFloat(word), 'arrive');
    }
    calendar.playTo(server);
    console.log(server.describe());
  }
}

LabOneA.main(process.argv.slice(2));
