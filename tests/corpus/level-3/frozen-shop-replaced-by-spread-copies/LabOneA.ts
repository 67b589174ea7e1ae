import { readFileSync } from 'node:fs';
import { History } from './History';
import { Moment } from './Moment';

class LabOneA {
  public static main(args: string[]): void {
    const arrivals = readFileSync(args[0] ?? 0, 'utf8').trim().split(/\s+/)
      .map((word) => new Moment(Number(word), 'arrive'));
    console.log(new History(arrivals).unfold().toString());
  }
}

LabOneA.main(process.argv.slice(2));
