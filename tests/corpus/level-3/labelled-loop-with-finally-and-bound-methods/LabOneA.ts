import { readFileSync } from 'node:fs';
import { Conveyor } from './Conveyor';
import { Laundry } from './Laundry';

class LabOneA {
  public static main(args: string[]): void {
    const conveyor = new Conveyor();
    const laundry = new Laundry(conveyor.load);
    const times = readFileSync(args[0] ?? 0, 'utf8').trim().split(/\s+/).map(Number);
    times.forEach((time) => conveyor.load(time, laundry.dropOff.bind(laundry, time)));
    try {
      conveyor.roll();
    } finally {
      console.log(laundry.ticket());
    }
  }
}

LabOneA.main(process.argv.slice(2));
