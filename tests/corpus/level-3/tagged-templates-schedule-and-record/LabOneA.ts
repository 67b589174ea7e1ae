import { readFileSync } from 'node:fs';
import { Bar } from './Bar';
import { Journal } from './Journal';
import { Script } from './Script';

class LabOneA {
  public static main(args: string[]): void {
    const script = new Script();
    const journal = new Journal();
    const bar = new Bar(script, journal);
    for (const time of readFileSync(args[0] ?? 0, 'utf8').trim().split(/\s+/).map(Number)) {
      script.cue`at ${time} do ${() => bar.order(time)}`;
    }
    script.perform();
    console.log(journal.closingLine());
  }
}

LabOneA.main(process.argv.slice(2));
