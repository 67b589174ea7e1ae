import { readFile } from 'node:fs/promises';
import { text } from 'node:stream/consumers';
import { ArrivalEvent } from './ArrivalEvent';
import { Simulator } from './Simulator';

class LabOneA {
  static async main(args: string[]): Promise<void> {
    const input = args[0] ? await readFile(args[0], 'utf8') : await text(process.stdin);
    const sim = new Simulator(1);
    for (const w of input.match(/\S+/g) ?? []) sim.schedule(new ArrivalEvent(Number(w)));
    sim.run();
    console.log(String(sim));
  }
}

void LabOneA.main(process.argv.slice(2));
