import { readFileSync } from 'node:fs';
import { Logger } from './Logger';
import { Simulator } from './Simulator';

class LabOneA {
  static main(args: string[]): void {
    const log = new Logger();
    const sim = new Simulator(log);
    (readFileSync(args[0] ?? 0, 'utf8').match(/\S+/g) ?? []).forEach((t) => sim.book(Number(t)));
    sim.run();
    log.flush(sim.totals());
  }
}

LabOneA.main(process.argv.slice(2));
