import { readFileSync } from 'node:fs';
import { Day } from './Day';
import { Desk } from './Desk';

class LabOneA {
  public static async main(args: string[]): Promise<void> {
    const times = readFileSync(args[0] ?? 0, 'utf8').trim().split(/\s+/).map(Number);
    const desk = new Desk();
    await new Day(times).unfold(desk);
    console.log(desk.outcome);
  }
}

void LabOneA.main(process.argv.slice(2));
