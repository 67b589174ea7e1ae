import { readFileSync } from 'node:fs';
import { Runner } from './Runner';
import { type ShopEvent, show } from './ShopEvent';
import { ShopModel } from './ShopModel';

class LabOneA {
  static main(args: string[]): void {
    const arrivals = readFileSync(args[0] ?? 0, 'utf8')
      .split(/\s+/)
      .flatMap((word) => (word ? [Number(word)] : []))
      .sort((a, b) => a - b)
      .map((time, i): ShopEvent => ({ kind: 'arrives', time, who: i + 1 }));

    const model = new ShopModel();
    new Runner<ShopEvent>(model, (e) => console.log(show(e))).run(arrivals);

    const { waited, served, lost } = model.snapshot();
    console.log(`${(waited / (served || 1)).toFixed(3)} ${served} ${lost}`);
  }
}

LabOneA.main(process.argv.slice(2));
