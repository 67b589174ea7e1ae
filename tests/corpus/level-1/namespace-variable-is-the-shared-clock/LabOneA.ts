import { readFileSync } from 'node:fs';
import { Runner } from './Runner';
import { Store } from './Store';

class LabOneA {
  public static main(args: string[]): void {
    const runner = new Runner();
    const store = new Store(runner);
    readFileSync(args[0] ?? 0, 'utf8').trim().split(/\s+/)
      .forEach((word) => runner.queue(+word, () => store.onArrival()));
    runner.go();
    console.log(store.report());
  }
}

LabOneA.main(process.argv.slice(2));
