import { readFileSync } from 'node:fs';
import { Scoreboard } from './Scoreboard';
import { Simulator } from './Simulator';

class LabOneA {
  static main(args: string[]): void {
    const text = readFileSync(args[0] ?? 0, 'utf8');
    new Simulator((text.match(/\S+/g) ?? []).map(Number)).run();
    console.log(Scoreboard.instance.line());
  }
}

LabOneA.main(process.argv.slice(2));
