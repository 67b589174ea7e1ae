import { readFileSync } from 'node:fs';
import { Tick } from './Shop';
import { Simulation } from './Simulation';

const words = (s: string): string[] => s.split(/\s+/).filter((w) => w.length > 0);
const arrival = (w: string): Tick => ({ time: Number(w), tag: 'arrive' });

class LabOneA {
  static main(args: string[]): void {
    const arrivals = words(readFileSync(args[0] ?? 0, 'utf8')).map(arrival);
    console.log(new Simulation().plus(arrivals).finish().toString());
  }
}

LabOneA.main(process.argv.slice(2));
