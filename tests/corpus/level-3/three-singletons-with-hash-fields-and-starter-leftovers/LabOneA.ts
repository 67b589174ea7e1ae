import { readFileSync } from 'node:fs';
import { CUSTOMER_ARRIVE } from './constants';
import { Simulator } from './Simulator';
import { records } from './Records';

class LabOneA {
  public static main(args: string[]): void {
    for (const token of readFileSync(args[0] ?? 0, 'utf8').match(/\S+/g) ?? []) {
      if (!Simulator.getInstance().scheduleEventInSimulator(Number(token), CUSTOMER_ARRIVE)) {
        LabOneA.stop('Too many arrivals.');
      }
    }
    Simulator.getInstance().runSimulator();
    const averageWait = records.served === 0 ? 0 : records.totalWait / records.served;
    console.log(`${averageWait.toFixed(3)} ${records.served} ${records.lost}`);
  }

  /** Ends the program with a message and no result. */
  private static stop(message: string): never {
    console.error(message);
    process.exit(1);
  }
}

LabOneA.main(process.argv.slice(2));
