import { readFileSync } from 'node:fs';
import { Ledger } from './Ledger';
import { KioskSimulation } from './KioskSimulation';

export default class LabOneA {
  public static main(args: string[]): void {
    const ledger = new Ledger();
    const simulation = new KioskSimulation(ledger);
    for (const token of readFileSync(args[0] ?? 0, 'utf8').match(/\S+/g) ?? []) {
      if (Number.isNaN(Number(token))) {
        console.error(`Not a time: ${token}`);
        process.exit(1);
      }
      simulation.arrivalAt(Number(token));
    }
    simulation.run();
    const { average, served, lost } = ledger.balance();
    console.log([average.toFixed(3), served, lost].join(' '));
  }
}

LabOneA.main(process.argv.slice(2));
