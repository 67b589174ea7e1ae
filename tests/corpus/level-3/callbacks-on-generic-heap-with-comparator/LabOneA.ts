import { readFileSync } from 'node:fs';
import { Scheduler } from './Scheduler';
import { Barber } from './Barber';

class LabOneA {
  static main(argv: string[]): void {
    const scheduler = new Scheduler();
    const barber = new Barber(scheduler);
    readFileSync(argv[2] ?? 0, 'utf8')
      .split(/\s+/)
      .filter((s) => s.length > 0)
      .forEach((s) => scheduler.at(Number(s), barber.walkIn));
    scheduler.drain();
    const { wait, served, lost } = barber.report;
    console.log(`${(served ? wait / served : 0).toFixed(3)} ${served} ${lost}`);
  }
}

LabOneA.main(process.argv);
