import { readFileSync } from 'node:fs';
import { Garage } from './Garage';
import { Pump } from './Pump';
import { ARRIVE } from './Signals';

class LabOneA {
  public static main(args: string[]): void {
    const garage = new Garage();
    const pump = new Pump(garage);
    for (const word of readFileSync(args[0] ?? 0, 'utf8').split(/\s+/).filter(Boolean)) {
      pump.send({ type: ARRIVE, time: Number(word) });
    }
    pump.flush();
    console.log(`${garage}`);
  }
}

LabOneA.main(process.argv.slice(2));
