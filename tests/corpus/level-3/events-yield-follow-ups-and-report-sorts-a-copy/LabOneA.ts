import { readFileSync } from 'node:fs';
import { Deli } from './Deli';
import { Engine } from './Engine';
import { Entry } from './Entry';
import { Summary } from './Summary';

class LabOneA {
  public static main(args: string[]): void {
    const deli = new Deli();
    const engine = new Engine();
    const words = readFileSync(args[0] ?? 0, 'utf8').match(/\S+/g) ?? [];
    engine.accept(words.map((word) => new Entry(Number(word))));
    engine.run(deli);
    console.log(new Summary(deli).render());
  }
}

LabOneA.main(process.argv.slice(2));
