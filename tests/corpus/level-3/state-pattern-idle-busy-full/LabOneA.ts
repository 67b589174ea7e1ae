import { readFileSync } from 'node:fs';
import { Shop } from './Shop';
import { Calendar } from './Calendar';

class LabOneA {
  static main(args: string[]): void {
    const calendar = new Calendar();
    const shop = new Shop(calendar);
    for (const word of readFileSync(args[0] ?? 0, 'utf8').match(/\S+/g) ?? []) {
      calendar.note(Number(word), 'arrive');
    }
    calendar.playTo(shop);
    console.log(`${shop}`);
  }
}

LabOneA.main(process.argv.slice(2));
