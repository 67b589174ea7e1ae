import { readFileSync } from 'node:fs';
import { Exit } from './Exit';
import { Chair } from './Chair';
import { Till } from './Till';
import { Diary } from './Diary';

class LabOneA {
  static main(args: string[]): void {
    const diary = new Diary();
    const exit = new Exit();
    const till = new Till(new Chair(exit), diary);

    for (const w of readFileSync(args[0] ?? 0, 'utf8').match(/\S+/g) ?? []) {
      diary.note(+w, () => till.receive(+w));
    }
    diary.playOut();
    LabOneA.print(till.getWaits(), exit.count);
  }

  private static print(waits: number[], lost: number): void {
    let sum = 0;
    for (const w of waits) sum += w;
    console.log((waits.length > 0 ? sum / waits.length : 0).toFixed(3) + ' ' + waits.length + ' ' + lost);
  }
}

LabOneA.main(process.argv.slice(2));
