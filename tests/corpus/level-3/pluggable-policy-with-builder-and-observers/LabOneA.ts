import { readFileSync } from 'node:fs';
import { Summary, Tracer } from './Observer';
import { ShopBuilder } from './ShopBuilder';
import { ArriveCommand } from './Command';
import { Executor } from './Executor';

class LabOneA {
  static main(args: string[]): void {
    const summary = new Summary();
    const shop = new ShopBuilder().watchedBy(new Tracer()).watchedBy(summary).build();
    const executor = new Executor();
    for (const word of readFileSync(args[0] ?? 0, 'utf8').match(/\S+/g) ?? []) {
      executor.submit(new ArriveCommand(Number(word), shop));
    }
    executor.executeAll();
    summary.print();
  }
}

LabOneA.main(process.argv.slice(2));
