import { readFileSync } from 'node:fs';
import { Arrivals } from './Arrivals';
import { Report } from './Report';
import { Till } from './Till';

class LabOneA {
  public static main(args: string[]): void {
    const arrivals = new Arrivals(readFileSync(args[0] ?? 0, 'utf8'));
    const report = new Report();
    report.absorb(new Till().process(arrivals));
    console.log(report.toString());
  }
}

LabOneA.main(process.argv.slice(2));
