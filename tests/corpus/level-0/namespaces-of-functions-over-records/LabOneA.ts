import { readFileSync } from 'node:fs';
import { Agenda } from './Agenda';
import { Server } from './Server';
import { Stats } from './Stats';

class LabOneA {
  public static main(args: string[]): void {
    const items: Agenda.Item[] = [];
    const server = Server.create();
    const stats: Stats.Totals = { wait: 0, served: 0, lost: 0 };
    for (const w of readFileSync(args[0] ?? 0, 'utf8').match(/\S+/g) ?? []) {
      Agenda.add(items, Number(w), Agenda.Kind.Arrive);
    }
    for (let e = Agenda.next(items); e; e = Agenda.next(items)) {
      if (e.kind === Agenda.Kind.Arrive) Server.arrive(server, e.time, items, stats);
      else Server.done(server, e.time, items, stats);
    }
    console.log(Stats.format(stats));
  }
}

LabOneA.main(process.argv.slice(2));
