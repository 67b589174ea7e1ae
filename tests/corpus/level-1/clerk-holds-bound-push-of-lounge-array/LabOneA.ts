import { readFileSync } from 'node:fs';
import { Calendar } from './Calendar';
import { Clerk } from './Clerk';
import { Lounge } from './Lounge';

class LabOneA {
  public static main(args: string[]): void {
    const calendar = new Calendar();
    const clerk = new Clerk(new Lounge(), calendar.enter.bind(calendar));
    const welcome = clerk.welcome.bind(clerk);
    for (const token of readFileSync(args[0] ?? 0, 'utf8').split(/\s+/)) {
      if (token !== '') {
        calendar.enter(Number(token), welcome);
      }
    }
    calendar.run();
    console.log(...clerk.results());
  }
}

LabOneA.main(process.argv.slice(2));
