import { readFileSync } from 'node:fs';
import { Kernel } from './Kernel';
import { Salon } from './Salon';

class LabOneA {
  public static main(args: string[]): void {
    const kernel = new Kernel();
    const salon = new Salon();
    for (const time of (readFileSync(args[0] ?? 0, 'utf8').match(/\S+/g) ?? []).map(Number)) {
      kernel.wakeAt(time, salon.visit(time));
    }
    kernel.run();
    console.log(salon.summary());
  }
}

LabOneA.main(process.argv.slice(2));
