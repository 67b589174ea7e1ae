import { readFileSync } from 'node:fs';
import { Timeline } from './Timeline';
import { Cashier } from './Cashier';
import { Auditor } from './Auditor';

class LabOneA {
  public static main(args: string[]): void {
    const timeline = new Timeline();
    const auditor = new Auditor(new Cashier(timeline));
    for (const word of readFileSync(args[0] ?? 0, 'utf8').match(/\S+/g) ?? []) {
      timeline.post('arrival', Number(word));
    }
    timeline.start();
    console.log(auditor.verdict());
  }
}

LabOneA.main(process.argv.slice(2));
