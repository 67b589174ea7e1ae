import { readFileSync } from 'node:fs';
import { Signal, Calendar } from './Calendar';
import { Cashier } from './Cashier';

class LabOneA {
  static main(args: string[]): void {
    const calendar = new Calendar();
    const cashier = new Cashier(calendar);
    LabOneA.times(args[0]).forEach((t) => calendar.post(t, Signal.Arrival));
    calendar.runAll();
    console.log(cashier.endOfDay());
  }

  private static times(file?: string): number[] {
    return readFileSync(file ?? 0, 'utf8').split(/\s+/).map(parseFloat).filter((n) => !isNaN(n));
  }
}

LabOneA.main(process.argv.slice(2));
