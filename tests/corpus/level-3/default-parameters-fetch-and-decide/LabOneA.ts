import { readFileSync } from 'node:fs';
import { Agenda } from './Agenda';
import { Reception } from './Reception';
import { Simulator } from './Simulator';

class LabOneA {
  public static main(
    [file]: string[],
    agenda = new Agenda(),
    reception = new Reception(agenda),
  ): void {
    for (const word of readFileSync(file ?? 0, 'utf8').trim().split(/\s+/)) {
      agenda.add({ time: Number(word), handle: (time) => reception.arrive(time) });
    }
    new Simulator(agenda).run();
    console.log(reception.result());
  }
}

LabOneA.main(process.argv.slice(2));
