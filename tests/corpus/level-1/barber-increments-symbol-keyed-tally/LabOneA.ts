import { readFileSync } from 'node:fs';
import { Barber } from './Barber';
import { Diary } from './Diary';
import { Tally } from './Tally';

class LabOneA {
  public static main(args: string[]): void {
    const diary = new Diary();
    const tally = new Tally();
    const barber = new Barber(diary, tally);
    const input = readFileSync(args.at(0) ?? 0).toString();
    for (const time of input.split(/\s+/).filter(Boolean)) {
      diary.book(parseFloat(time), barber.greet);
    }
    diary.workThrough();
    console.log(String(tally));
  }
}

LabOneA.main(process.argv.slice(2));
